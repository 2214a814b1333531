import { LahjaError } from '@lahja/core';

function markedEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** A file's text, with every line ending as `\n`. */
export function decodeText(name: string, bytes: Uint8Array, encoding = markedEncoding(bytes)): string {
  let decoder: InstanceType<typeof TextDecoder>;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new LahjaError('bad-option', `Unknown encoding "${encoding}". Try utf-8, windows-1256 or utf-16le.`);
  }
  try {
    return decoder.decode(bytes).replace(/\r\r?\n|\r/g, '\n');
  } catch {
    const line = new TextDecoder(encoding).decode(bytes).split('\ufffd', 1)[0].split('\n').length;
    const remedy = 'Name its encoding with --encoding, such as windows-1256 or utf-16le.';
    throw new LahjaError('bad-data', `${name}:${line}: the text is not ${decoder.encoding}. ${remedy}`);
  }
}
