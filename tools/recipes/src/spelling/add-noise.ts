// Copies a suite of words from standard input to standard output, with habits of real typing in a third of its words.
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { typist } from './typing-noise';

const { values } = parseArgs({ options: { seed: { type: 'string', default: '1' } } });
const retype = typist(Number(values.seed), 1 / 3);

for (const line of (await text(process.stdin)).trimEnd().split('\n')) {
  const row = JSON.parse(line) as { words: string[] };
  console.log(JSON.stringify({ ...row, words: row.words.map((word) => retype(word)) }));
}
