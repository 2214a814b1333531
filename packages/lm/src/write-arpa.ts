import { ngramCounts, type NgramTable } from './table';

const PIECE_LENGTH = 1 << 16;

function decimal(value: number): number {
  return Number(value.toFixed(6));
}

/**
 * A model in the ARPA format, in pieces, since a large one outgrows a string.
 *
 * @example
 * await writeFile('model.arpa', writeArpa(table));
 */
export function* writeArpa(table: NgramTable): Generator<string> {
  const { vocabulary, ends, contexts, words, probabilities, backoffs } = table;
  let text = '\\data\\\n';
  ngramCounts(table).forEach((count, at) => (text += `ngram ${at + 1}=${count}\n`));
  for (let order = 1; order < ends.length; order++) {
    text += `\n\\${order}-grams:\n`;
    for (let node = ends[order - 1]; node < ends[order]; node++) {
      let ngram = vocabulary[words[node]];
      for (let at = contexts[node]; at > 0; at = contexts[at]) ngram = `${vocabulary[words[at]]} ${ngram}`;
      const backoff = decimal(backoffs[node]);
      text += `${decimal(probabilities[node])}\t${ngram}${backoff === 0 ? '' : `\t${backoff}`}\n`;
      if (text.length < PIECE_LENGTH) continue;
      yield text;
      text = '';
    }
  }
  yield `${text}\n\\end\\\n`;
}
