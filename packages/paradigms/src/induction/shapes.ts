import { stripMarks } from '@lahja/core';
import type { SeenLexeme } from '../completion/cells';
import { fillTemplate, radicalsOf, templateOf } from '../completion/template';
import { Tally } from '../tally';

/** Unknown words are like the corpus's rare ones, so only lexemes seen at most this often lend their shapes. */
const RARE = 5;
const LEAST_LEXEMES = 3;
const MOST_SHAPES = 200;

/** Of the shapes with the same letters, only the commonest could ever be chosen. */
const MOST_VOWELLINGS = 4;

/** The letters that patterns add at the start of a lemma, which a shape keeps: مَفْعُول, اِسْتَفْعَل. */
const PATTERN_START = /^(?:[اٱ]ست|[اٱ][تن]|م[تن]?|ت)(?=.{3})/;

/** A lemma with ف for each letter of its root. */
function shapeOf(lemma: string): string {
  const kept = radicalsOf(PATTERN_START.exec(stripMarks(lemma))?.[0] ?? '');
  return fillTemplate(
    templateOf(lemma),
    radicalsOf(lemma).map((_, at) => kept[at] ?? 'ف'),
  )!;
}

/** The commonest shapes of a corpus's lemmas, as lexemes with no cells, and then a noun and a name of any shape. */
export function commonShapes(lexemes: readonly SeenLexeme[]): SeenLexeme[] {
  const shapes = new Tally();
  for (const { lemma, pos, count } of lexemes) {
    if (count <= RARE && !lemma.includes(' ')) shapes.add('', `${shapeOf(lemma)} ${pos}`);
  }
  const taken = new Tally();
  const common = shapes.ranked('').filter(([shape, count]) => {
    const letters = stripMarks(shape.split(' ')[0]);
    taken.add('', letters);
    return count >= LEAST_LEXEMES && taken.count('', letters) <= MOST_VOWELLINGS;
  });
  return [...common.slice(0, MOST_SHAPES).map(([shape]) => shape), 'ـ noun', 'ـَة noun', 'ـ noun_prop'].map((shape) => {
    const [lemma, pos] = shape.split(' ');
    return { lemma, pos, cells: [], count: 0 };
  });
}

/** Whether the guesser can read a lemma's letters back from a stem: it has each radical once, in order, and no ف ع ل. */
export function isReversible(stem: string, lemma: string): boolean {
  return !/[فعل]/.test(stem) && stem.replace(/\D/g, '') === templateOf(lemma).replace(/\D/g, '');
}
