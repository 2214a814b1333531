/** Reads a stream whole. `onChunk` hears how many bytes have come, and stops the stream if it throws. */
export async function readStream(
  stream: ReadableStream<Uint8Array>,
  onChunk: (loaded: number, first: Uint8Array) => void,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const reader = stream.getReader();
  let loaded = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      onChunk((loaded += next.value.length), chunks[0]);
    }
  } catch (error) {
    reader.cancel().catch(() => {});
    throw error;
  }
  const bytes = new Uint8Array(loaded);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
