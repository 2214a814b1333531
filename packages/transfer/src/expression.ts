import { toWorkingForm, type Lexeme } from '@lahja/core';
import { isArticle, type Origin } from './origin';
import type { Standard } from './standard';
import type { Entry } from './tables/dictionary';
import { lettersOf, NOMINALS, SILENT, Word, type FeatureValues } from './word';

/** The parts of speech that tie a word to its complement, as in حصل على and يجب أن. */
export const LINKS = ['prep', 'conj_sub'];

/** The word for a lemma in a table, which is finished text if the lexicon has no such lexeme. */
function wordFor(lemma: string, poses: readonly string[], standard: Standard): Word {
  const [working, letters] = [toWorkingForm(lemma), lettersOf(lemma)];
  const spelled = lemma === SILENT ? [] : standard.lexemes(lemma).filter((it) => lettersOf(it.lemma) === letters);
  const named = spelled.filter((it) => toWorkingForm(it.lemma) === working);
  const withPos = (lexemes: Lexeme[]): Lexeme | undefined =>
    poses.map((pos) => lexemes.find((it) => it.pos === pos)).find(Boolean);
  const lexeme = withPos(named) ?? named[0] ?? withPos(spelled);
  return new Word(lexeme ? toWorkingForm(lexeme.lemma) : working, lexeme?.pos);
}

/** A dictionary's equivalent. Its first word inflects. Its last takes the pronoun and the article, as in اتصل به and غرفة النوم. */
export class Expression {
  private readonly first: Word;
  /** The other words as finished text, and the last of them as a lexeme. */
  private readonly tail: readonly Word[];
  private readonly last: Word | undefined;
  private readonly genders: readonly (string | undefined)[];

  /** `pos` is that of the first word. */
  constructor(text: string, pos: string, standard: Standard) {
    const [first, ...rest] = text.split(' ');
    this.first = wordFor(first, [pos], standard);
    this.tail = rest.map((lemma) => new Word(lemma));
    this.last = rest.length > 0 ? wordFor(rest[rest.length - 1], [...LINKS, 'adj', 'noun'], standard) : undefined;
    this.genders = this.first.pos === 'noun' ? standard.forms.genders(this.first.lemma) : [];
  }

  /** Its words, in the place of a dialect's word. */
  words(features: FeatureValues, origin: Origin): Word[] {
    const { tail, last } = this;
    const head = this.withOwnGender(this.first.inflected(features, origin));
    if (last === undefined) return [head];
    const { enc0 } = features;
    const article = isArticle(features.prc0) ? 'Al_det' : undefined;
    const ending = (word: Word): Word[] => [...tail.slice(0, -1), word];
    if (last.pos === 'prep') return [head.with({ enc0: undefined }), ...ending(last.with({ enc0 }))];
    if (last.pos === 'conj_sub' && enc0 === undefined) return [head, ...ending(last)];
    if (!NOMINALS.has(head.pos)) {
      if (head.pos === 'verb' && last.pos !== 'conj_sub') return [head, ...tail];
      return [head.with({ enc0: undefined }), ...(enc0 ? ending(last.with({ enc0 })) : tail)];
    }
    if (last.pos === 'adj') {
      const gen = features.num === 'p' ? 'f' : head.features.gen;
      return [head, ...ending(last.with({ gen, prc0: article ?? (enc0 && 'Al_det') }))];
    }
    if (article === undefined && enc0 === undefined) return [head, ...tail];
    return [head.with({ enc0: undefined, prc0: undefined }), ...ending(last.with({ enc0, prc0: article }))];
  }

  /** A noun has its own gender, whatever the dialect's word had: شباك is masculine, and نافذة feminine. */
  private withOwnGender(word: Word): Word {
    const { genders } = this;
    const { gen } = word.features;
    if (genders.length === 0 || genders[0] === gen) return word;
    // The ة of شغلة is part of its lemma, and no reason to make أمر feminine.
    const inherent = word.origin.lemma.endsWith('ه') || !genders.includes(gen);
    return inherent ? word.with({ gen: genders[0], mark: gen && 'regendered' }) : word;
  }
}

const expressions = new WeakMap<Entry, Expression[]>();

/** One of an entry's equivalents. Every dialect that asks the entry shares it. */
export function expressionOf(entry: Entry, rank: number, standard: Standard): Expression {
  let all = expressions.get(entry);
  if (all === undefined)
    expressions.set(entry, (all = entry.equivalents.map((it) => new Expression(it, entry.msaPos, standard))));
  return all[rank];
}
