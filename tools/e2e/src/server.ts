import { existsSync, readFileSync } from 'node:fs';
import { createServer, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
};

/** A server for a built app, which sends files as they are. */
export interface Site {
  url: string;
  /** The bytes of each file asked for, by path. */
  sent: Map<string, Buffer>;
  /** Answers for Lahja's data files in place of the server. */
  sendData?: (bytes: Buffer, response: ServerResponse) => void;
  close(): void;
}

/** Serves a folder on a free local port, with `headers` on each of its files. */
export async function serve(folder: string, headers: OutgoingHttpHeaders = {}): Promise<Site> {
  const server = createServer((request, response) => {
    const path = new URL(request.url!, site.url).pathname.replace(/\/$/, '/index.html');
    if (!existsSync(join(folder, path))) return void response.writeHead(404).end();
    const bytes = readFileSync(join(folder, path));
    site.sent.set(path, bytes);
    if (site.sendData !== undefined && /\.(bin|gz)$/.test(path)) return site.sendData(bytes, response);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { ...headers, 'content-type': type, 'content-length': bytes.length }).end(bytes);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    sent: new Map(),
    close: () => server.close().closeAllConnections(),
  };
  return site;
}
