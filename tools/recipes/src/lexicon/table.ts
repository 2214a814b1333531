import { bestSenses } from './glosses';
import { FORM_KEYS, type Lexeme } from './lexeme';
import { letters } from './spelling';

/** The text of a `lexemes.learned.tsv`, sorted by letters so that homographs are neighbours. */
export function formatTable(lexemes: Lexeme[], comments: string[]): string {
  const rows = lexemes
    .map((lexeme) => `${letters(lexeme.lemma)}\t${formatRow(lexeme)}`)
    .sort()
    .map((keyed) => keyed.slice(keyed.indexOf('\t') + 1));
  const header = [...comments.map((comment) => `# ${comment}`), 'lemma\tpos\troot\tforms\tgloss'];
  return [...header, ...rows, ''].join('\n');
}

function formatRow({ lemma, pos, root, forms, glosses }: Lexeme): string {
  const pairs = FORM_KEYS.flatMap((key) => (forms[key]?.length ? `${key}:${forms[key].join(',')}` : []));
  return [lemma, pos, root, pairs.join(' '), bestSenses(glosses).join(';')].map((cell) => cell || '-').join('\t');
}
