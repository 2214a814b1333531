import { formatFeatures } from '@lahja/core';
import { analysesOf, joinSegments, sentencesOf, type Format } from './format';

const HEADINGS = ['word', 'vowelled', 'lemma', 'segments', 'pos', 'sure', 'gloss', 'features'];

/** Keeps each right-to-left cell in its own column, on terminals that reorder text. */
const LEFT_TO_RIGHT = '\u200e';

/** The columns that a text takes on a terminal: none for marks, and two for an emoji. */
function widthOf(text: string): number {
  const visible = text.replace(/\u200d.|[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, '');
  return [...visible].length + (visible.match(/\p{Emoji_Presentation}/gu)?.length ?? 0);
}

/** Control characters in the input stay text, and never reach the terminal. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** A table for people to read, one for each sentence. */
export const table: Format = {
  write(result) {
    const tables = sentencesOf(result).map((tokens) => {
      const rows = tokens.flatMap((token) =>
        analysesOf(token).map((it, at) => {
          const sure = it.confidence === undefined ? '' : `${Math.round(it.confidence * 100)}%`;
          const word = [at === 0 ? token.text : '', it.diac, it.lemma, joinSegments(it, 'text')].map(printable);
          return [...word, it.pos, sure, it.gloss.replaceAll(';', ', '), formatFeatures(it.features)];
        }),
      );
      const all = [HEADINGS, ...rows];
      const widths = HEADINGS.map((_, at) => all.reduce((most, row) => Math.max(most, widthOf(row[at])), 0));
      const padded = (text: string, at: number): string =>
        text + (/[\u0600-\u06ff]/.test(text) ? LEFT_TO_RIGHT : '') + ' '.repeat(widths[at] - widthOf(text));
      return all.map((row) => `${row.map(padded).join('  ').trimEnd()}\n`).join('');
    });
    return tables.map((it) => `${it}\n`).join('');
  },
};
