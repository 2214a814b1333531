import { createWriteStream, fstatSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import { run } from './run';
import { serve } from './worker';

if (isMainThread) {
  // ONNX Runtime reads this from the process's environment, which a worker thread cannot change.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  // Left alone, V8 lets the words that fall out of the cache pile up to three times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  // Where it is a file, Node's own stream takes a short write for a whole one, and so can miss a full disk.
  const stdout = fstatSync(1).isFile() ? createWriteStream('', { fd: 1, autoClose: false }) : process.stdout;
  // A failed write is reported by whoever awaits it.
  for (const stream of [stdout, process.stdout, process.stderr] as Writable[]) stream.on('error', () => {});
  const host = { stdin: process.stdin, stdout, stderr: process.stderr, program: new URL(import.meta.url) };
  void run(process.argv.slice(2), host).then((code) => (process.exitCode ||= code));
} else void serve();
