import { createLexeme, type Affix, type Stem } from '../lexicon/entries';
import type { Lexicon } from '../lexicon/lexicon';
import { hashText } from '../hash';
import { stripMarks, toResultForm } from '../script';
import type { Candidate } from './candidate';

const VARIABLES = /[فعلـ]/g;

/** The shapes that a pack offers for stems it lacks. In a shape, ف ع ل are consonants and ـ is two letters or more. */
export class Guesser {
  private readonly lexicon: Lexicon;
  private made: Map<number, RegExp> | undefined;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
  }

  private get patterns(): Map<number, RegExp> {
    if (this.made !== undefined) return this.made;
    this.made = new Map();
    for (let shape = this.lexicon.firstStem(this.lexicon.size); shape < this.lexicon.stems.lexeme.length; shape++) {
      const { form, lexeme } = this.lexicon.stem(shape);
      const stretch = lexeme.pos === 'noun_prop' ? '(.{3,})' : '(.+[^ة])';
      const literal = stripMarks(form).replace(/[\\^$.*+?(){}|[\]]/g, '\\$&');
      const source = literal.replace(VARIABLES, (sign) => (sign === 'ـ' ? stretch : '([^اىة])'));
      this.made.set(shape, new RegExp(`^${source}$`));
    }
    return this.made;
  }

  /** The shapes, as indexes of the lexicon's stems. */
  get shapes(): Iterable<number> {
    return this.patterns.keys();
  }

  /** Whether a shape fits a stretch of a word. */
  fits(shape: number, word: string, start: number, end: number): boolean {
    const letters = word.slice(start, end);
    return this.patterns.get(shape)!.test(letters) && !hasArticle(letters);
  }

  /** The stem and lexeme that a shape stands for, given letters that fit it. */
  fill(shape: number, letters: string): Stem {
    const { form, tag, lexeme, features, hash } = this.lexicon.stem(shape);
    const found = this.patterns.get(shape)!.exec(letters)!;
    const filled = (template: string): string => {
      let next = 1;
      return template.replace(VARIABLES, () => found[next++] ?? '');
    };
    const root = lexeme.lemma.includes('ـ') ? '' : found.slice(1).join('');
    const lemma = toResultForm(filled(lexeme.lemma));
    return { form: filled(form), tag, lexeme: createLexeme(lemma, lexeme.pos, root), features, hash };
  }
}

/** Whether letters surely begin with the article, which is then no part of a stem, not even a name's. */
export function hasArticle(letters: string): boolean {
  return /^(?:و?ب?ال|لل).../.test(letters);
}

const NO_AFFIX: Affix = { morphs: [], keys: [], features: {}, joins: [], hash: hashText(''), keyHash: hashText('') };
const NAME_HASH = hashText('NOUN_PROP\t');

/** Any word may be a name, spelled as typed. */
export function nameCandidate(letters: string, dialect: string): Candidate {
  return {
    prefix: NO_AFFIX,
    stem: {
      form: letters,
      tag: 'NOUN_PROP',
      lexeme: createLexeme(letters, 'noun_prop'),
      features: {},
      hash: NAME_HASH,
    },
    suffix: NO_AFFIX,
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
