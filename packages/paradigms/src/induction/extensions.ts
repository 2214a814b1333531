import { foldLetters, writeRows, type SpellingRule } from '@lahja/core';
import { lettersOf } from '../letters';
import type { Form } from '../tables/forms';
import { GRAMMAR_COLUMNS } from '../tables/grammar';
import { Tally } from '../tally';
import { align, cutLike, isWeak } from './alignment';
import { bodyOf } from './stem-finder';

/** As in the paper, a spelling that is seen only once may be a slip, and is left out. */
const LEAST_SEEN = 2;
const EXTENSION_COST = 0.3;

/** A letter stands for another in any stem once this many lemmas show it. */
const LEAST_LEMMAS = 3;
const MOST_COST = 0.9;

/** The distinctions that writers of every dialect drop: typed, conventional, where, cost. */
const SCRIPT_HABITS: [string, string, SpellingRule['where'], number][] = [
  ['ا', 'أإآ', 'any', 0.1],
  ['أ', 'اإآ', 'any', 0.1],
  ['إ', 'اأآ', 'any', 0.1],
  ['آ', 'اأإ', 'any', 0.2],
  ['ه', 'ة', 'final', 0.2],
  ['ة', 'ه', 'final', 0.6],
  ['ى', 'ي', 'any', 0.2],
  ['ي', 'ى', 'final', 0.4],
  ['ئ', 'ءؤ', 'any', 0.6],
  ['ء', 'ئؤأ', 'any', 0.6],
  ['ؤ', 'ءئ', 'any', 0.6],
];

/** Whether a word is typed as its conventional spelling, but for the distinctions that all writers drop. */
export function isTypedPlainly({ word, pieces }: Form): boolean {
  return foldLetters(word) === foldLetters(pieces.join('')).replaceAll(' ', '');
}

/** The ways in which a corpus's typing departs from its conventional spelling, for prefixes, stems and suffixes. */
export class Extensions {
  private readonly affixes = new Tally();
  private readonly stems = new Tally();
  private readonly swaps = new Tally();
  private readonly letters = new Tally();

  constructor(forms: readonly Form[]) {
    for (const form of forms) {
      const { word, lemma, pos, pieces, count } = form;
      const plain = pieces.map(lettersOf);
      const typed = isTypedPlainly(form) ? plain : cutLike(word, plain);
      typed.forEach((piece, at) => {
        if (foldLetters(piece) === foldLetters(plain[at])) return;
        if (at !== 2) this.affixes.add(pieces[at], piece, count);
        else if (piece !== '') this.stems.add(`${pos} ${lemma}`, `${plain[at]}=${piece}`, count);
      });
      const [body, stem] = [bodyOf(lemma), foldLetters(typed[2])];
      for (const letter of body) this.letters.add('', letter);
      for (const [from, to] of body === stem || form.listed ? [] : align(body, stem)) {
        if (from !== to && from !== '' && to !== '' && !isWeak(from)) this.swaps.add(to + from, lemma);
      }
    }
  }

  /** The other ways to type a lexeme's stems, as the `typed` column has them. */
  typedStems(lemma: string, pos: string): string {
    return repeated(this.stems, `${pos} ${lemma}`).join();
  }

  writeVariants(): string {
    const rows = this.affixes.names.flatMap((form) =>
      repeated(this.affixes, form).map((typed) => [form.replaceAll(' ', '_'), '', typed || '0', EXTENSION_COST]),
    );
    return writeRows(
      'Other ways to type a prefix or a suffix, each seen at least twice.',
      GRAMMAR_COLUMNS.variants,
      rows,
    );
  }

  /** The script's habits, a base's, and the letters that the corpus shows for one another, each at its lowest cost. */
  writeSpellings(inherited: readonly SpellingRule[]): string {
    const learned = this.swaps.names.flatMap((pair): SpellingRule[] => {
      const lemmas = this.swaps.ranked(pair).length;
      const cost = Math.round(-2.2 * Math.log(lemmas / this.letters.count('', pair[1]))) / 10;
      const rule = {
        typed: pair[0],
        conventional: pair[1],
        where: 'stem',
        cost: Math.max(cost, EXTENSION_COST),
      } as const;
      return lemmas >= LEAST_LEMMAS && cost <= MOST_COST ? [rule] : [];
    });
    const general = SCRIPT_HABITS.flatMap(([typed, letters, where, cost]) =>
      [...letters].map((conventional) => ({ typed, conventional, where, cost })),
    );
    const rows = new Map<string, (string | number)[]>();
    for (const { typed, conventional, where, cost } of [...general, ...inherited, ...learned].sort(
      (a, b) => a.cost - b.cost,
    )) {
      const row = [typed || '0', conventional || '0', where];
      if (!rows.has(row.join())) rows.set(row.join(), [...row, cost]);
    }
    const comment = 'Letters that are typed for others, and what each habit costs an analysis.';
    return writeRows(comment, GRAMMAR_COLUMNS.spellings, [...rows.values()]);
  }
}

function repeated(tally: Tally, group: string): string[] {
  return tally.ranked(group).flatMap(([item, count]) => (count >= LEAST_SEEN ? [item] : []));
}
