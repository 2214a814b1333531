import { Utf8Buffer } from './utf8-buffer';

test('it grows for a long line, and what was taken stays as it was', () => {
  const buffer = new Utf8Buffer();
  const batches = [['في', '😂'], ['ﻻ', 'ﻻ'.repeat(3_000_000), 'a'], [], ['لا']];
  const taken = batches.map((pieces) => {
    for (const piece of pieces) buffer.add(piece);
    return buffer.take();
  });
  expect(taken.map((bytes, at) => Buffer.from(batches[at].join('')).equals(bytes))).not.toContain(false);
});
