/** The URL of a place that a caller names, which may be relative to the page. */
export function locate(place: string): URL {
  return new URL(place, globalThis.location?.href);
}

/** Reads a URL whole. */
export async function readBytes(url: URL, signal?: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`);
  if (response.headers.get('content-type')?.includes('text/html')) {
    throw new Error('the server answered with an HTML page, so it does not serve this file');
  }
  return new Uint8Array(await response.arrayBuffer());
}
