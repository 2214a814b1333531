import { createLexeme, type Affix, type Stem } from '../lexicon/entries';
import type { Lexicon } from '../lexicon/lexicon';
import { hashText } from '../hash';
import { stripMarks, toResultForm } from '../script';
import type { Candidate } from './candidate';

const VARIABLES = /[فعلـ]/g;

/** A shape for stems that a pack lacks. In its form and lemma, ف ع ل are consonants and ـ is two letters or more. */
interface Shape {
  readonly stem: Stem;
  readonly category: number;
  readonly pattern: RegExp;
  /** The text between the variables. */
  readonly form: string[];
  readonly lemma: string[];
}

/** Fits letters to a pack's shapes. */
export class Guesser {
  private readonly lexicon: Lexicon;
  private made: Shape[] | undefined;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
  }

  get shapes(): readonly Shape[] {
    if (this.made !== undefined) return this.made;
    const { lexicon } = this;
    this.made = [];
    for (let index = lexicon.firstStem(lexicon.size); index < lexicon.stems.lexeme.length; index++) {
      const stem = lexicon.stem(index);
      const stretch = stem.lexeme.pos === 'noun_prop' ? '(.{3,})' : '(.+[^ة])';
      const literal = stripMarks(stem.form).replace(/[\\^$.*+?(){}|[\]]/g, '\\$&');
      const source = literal.replace(VARIABLES, (sign) => (sign === 'ـ' ? stretch : '([^اىة])'));
      this.made.push({
        stem,
        category: lexicon.stems.category[index],
        pattern: new RegExp(`^${source}$`),
        form: stem.form.split(VARIABLES),
        lemma: stem.lexeme.lemma.split(VARIABLES),
      });
    }
    return this.made;
  }

  /** The stem that a shape stands for, if some letters fit it. */
  fill({ stem, pattern, form, lemma }: Shape, letters: string): Stem | undefined {
    const found = pattern.exec(letters);
    if (found === null) return undefined;
    const filled = (template: string[]): string => template.reduce((text, next, at) => text + (found[at] ?? '') + next);
    const { tag, features, hash } = stem;
    const root = stem.lexeme.lemma.includes('ـ') ? '' : found.slice(1).join('');
    const lexeme = createLexeme(toResultForm(filled(lemma)), stem.lexeme.pos, root);
    return { form: filled(form), tag, lexeme, features, hash };
  }
}

/** Whether letters surely begin with the article, which is then no part of a stem, not even a name's. */
export function hasArticle(letters: string): boolean {
  return /^(?:و?ب?ال|لل).../.test(letters);
}

const NO_FEATURES = {};
const noAffix = (): Affix => ({
  morphs: [],
  keys: [],
  features: NO_FEATURES,
  joins: [],
  hash: hashText(''),
  keyHash: hashText(''),
  spelled: undefined,
});
const [NO_PREFIX, NO_SUFFIX] = [noAffix(), noAffix()];
const NAME_HASH = hashText('NOUN_PROP\t');

/** Any word may be a name, spelled as typed. */
export function nameCandidate(letters: string, dialect: string): Candidate {
  return {
    prefix: NO_PREFIX,
    stem: {
      form: letters,
      tag: 'NOUN_PROP',
      lexeme: createLexeme(letters, 'noun_prop'),
      features: NO_FEATURES,
      hash: NAME_HASH,
    },
    suffix: NO_SUFFIX,
    letters,
    stemStart: 0,
    stemEnd: letters.length,
    cost: 0,
    source: 'guess',
    dialect,
    borrowed: false,
    parts: undefined,
    analysis: undefined,
  };
}
