import fc from 'fast-check';
import { Utf8Buffer } from './utf8-buffer';

const buffer = new Utf8Buffer();

function written(value: unknown): string {
  buffer.json(value);
  return Buffer.from(buffer.take()).toString();
}

test('JSON is written as JSON.stringify writes it', () => {
  const stringUnit = fc.constantFrom(...'a"\\\n\0\x7f\x80ب\u07ff\u0800\u2028😂', '\ud83d', '\ude02');
  const same = fc.property(fc.jsonValue({ stringUnit }), (value) => expect(written(value)).toBe(JSON.stringify(value)));
  fc.assert(same, { seed: 1, numRuns: 500 });
});

test('so are the values that JSON lacks', () => {
  expect(written({ a: undefined, b: [undefined, NaN, -Infinity, -0] })).toBe('{"b":[null,null,null,0]}');
});

test('it grows for a long line, and what was taken stays as it was', () => {
  buffer.text('في');
  const first = buffer.take();
  const long = Array<string>(3).fill('ب'.repeat(2_000_000));
  expect(written(long) === JSON.stringify(long)).toBe(true);
  expect([written('لا'), Buffer.from(first).toString()]).toEqual(['"لا"', 'في']);
});
