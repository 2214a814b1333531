import { formatFeatures } from '@lahja/core';
import { analysesOf, joinSegments, sentencesOf, type Format } from './format';

const COLUMNS = [
  'word',
  'coda',
  'diac',
  'lemma',
  'root',
  'pos',
  'features',
  'segments',
  'bw',
  'gloss',
  'source',
  'confidence',
  'rank',
];

/** An apostrophe keeps a spreadsheet from reading a cell as a formula, or as the start of a quoted one. */
function cell(text: string): string {
  return /^[=+\-@'"＝＋－＠]/.test(text) ? `'${text}` : text;
}

/** A row for each analysis, and an empty line after each sentence. `lahja build` reads it back. */
export const tsv: Format = {
  header: `${COLUMNS.join('\t')}\n`,
  write(result) {
    const sentences = sentencesOf(result).map((tokens) =>
      tokens.flatMap((token) =>
        analysesOf(token).map((it, at) => {
          const morphology = [formatFeatures(it.features), joinSegments(it, 'text'), joinSegments(it, 'tag')];
          const choice = [it.source, String(it.confidence ?? ''), String(at + 1)];
          const cells = [token.text, it.coda, it.diac, it.lemma, it.root, it.pos, ...morphology, it.gloss, ...choice];
          return `${cells.map(cell).join('\t')}\n`;
        }),
      ),
    );
    return sentences.map((rows) => `${rows.join('')}\n`).join('');
  },
};
