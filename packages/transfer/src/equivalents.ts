import { foldLetters, realize, SHADDA, toWorkingForm, type Analysis, type Candidate, type Lexeme } from '@lahja/core';
import type { Phrase } from './rules/rewrite';
import { NOMINALS } from './speller';
import type { Standard } from './standard';
import { fitOf, type Entry } from './tables/dictionary';
import type { Tables } from './tables/tables';
import type { Note, Weights } from './weights';
import { lettersOf, SILENT, Word, type FeatureValues, type Origin } from './word';

/** A reading of a word, with a standard lemma in the place of the dialect's. */
export interface Equivalent extends Phrase {
  readonly notes: readonly Note[];
  /** The same for readings that translate alike. */
  readonly id: string;
}

interface Lexical {
  listed?: { entry: Entry; kind: string };
  cognate?: Lexeme;
}

const PROCLITIC_TAG = /^(CONJ|PREP|DET|DEM_PRON|SUB_CONJ|INTERROG_PRON|\w+_PART)$/;
const ENCLITIC_TAG = /^(PREP|NEG_PART|PRON_|POSS_PRON|VSUFF_DO)/;
const DOUBT = { exact: 0, near: 1, other: 2, loose: 4, learned: 8 };
const CLOSED = /^(conj|prep)/;
const LINKS = ['prep', 'conj_sub'];
const ARTICLES = ['Al_det', 'hAl_dem'];

function originOf(candidate: Candidate, { key, pos, segments, features }: Analysis): Origin {
  const leading = candidate.prefix.morphs.filter(({ tag }) => PROCLITIC_TAG.test(tag)).length;
  let start = 0;
  while (start < Math.min(leading, segments.length - 1) && PROCLITIC_TAG.test(segments[start].tag)) start++;
  let end = start + 1;
  while (end < segments.length && !ENCLITIC_TAG.test(segments[end].tag)) end++;
  const letters = (from: number, to: number): string => segments.slice(from, to).reduce((all, it) => all + it.text, '');
  const article = ARTICLES.includes(features.prc0 ?? '') ? 'ال' : '';
  const body = letters(start, end);
  const host = article + body + (features.enc0 === undefined ? '' : letters(end, end + 1));
  return { lemma: key, pos, typed: foldLetters(candidate.letters), body, host };
}

/** Lemma-to-lemma transfer, by the dictionaries, else by a standard lexeme with the same letters. */
export class Equivalents {
  private readonly lexical = new WeakMap<Lexeme, Lexical>();
  private readonly lemmas = new Map<string, Word>();
  private readonly known = new WeakMap<Candidate, Equivalent[]>();

  /** `own` are the user's tables, then those of the text's dialect, nearest first. `others` are asked where those have nothing. */
  constructor(
    private readonly own: readonly Tables[],
    private readonly others: readonly Tables[],
    private readonly standard: Standard,
    private readonly weights: Weights,
  ) {}

  of(candidate: Candidate): readonly Equivalent[] {
    let found = this.known.get(candidate);
    if (found === undefined) this.known.set(candidate, (found = this.translate(candidate)));
    return found;
  }

  /** The entry for a lexeme: a written one before a learned one, and the dialect's own before another's. */
  entryFor({ lemma, pos }: Lexeme): { entry: Entry; kind: string } | undefined {
    // يا "O" is standard, and an entry for يا "either" says nothing of it.
    const isStandard = this.standard.lexemes(lemma).some((it) => it.pos === pos);
    let best: { entry: Entry; kind: string } | undefined;
    let least = Infinity;
    for (const tables of [...this.own, ...this.others]) {
      const own = this.own.includes(tables);
      for (const entry of tables.dictionary.spelled(lemma)) {
        const fit = fitOf(entry, lemma, pos);
        if (fit === undefined || (fit === 'loose' && isStandard)) continue;
        const doubt = DOUBT[fit] + (own ? 0 : DOUBT.other) + (entry.source === '' ? 0 : DOUBT.learned);
        const written = !own ? 'other-entry' : fit === 'exact' ? 'entry' : 'near-entry';
        const kind = tables === this.own[0] ? 'user-entry' : entry.source ? `entry-from-${entry.source}` : written;
        if (doubt < least) [least, best] = [doubt, { entry, kind }];
      }
    }
    return best;
  }

  private lexicalOf(lexeme: Lexeme): Lexical {
    if (!this.lexical.has(lexeme))
      this.lexical.set(lexeme, { listed: this.entryFor(lexeme), cognate: this.cognateOf(lexeme) });
    return this.lexical.get(lexeme)!;
  }

  private translate(candidate: Candidate): Equivalent[] {
    const { weights } = this;
    const { lexeme } = candidate.stem;
    const analysis = realize(candidate);
    const origin = originOf(candidate, analysis);
    // Case, state and mood are the rules' to give.
    const { asp, per, gen, num, vox, prc3, prc2, prc1, prc0, enc0, enc1, enc2 } = analysis.features;
    const features = { asp, per, gen, num, vox, prc3, prc2, prc1, prc0, enc0, enc1, enc2 };

    const common = [weights.note('respelling', Math.min(candidate.cost, 3))];
    const found: Equivalent[] = [];
    const add = (words: Word[], ...notes: Note[]): void => {
      const id = words.map((it) => `${it.letters} ${it.pos} ${Object.values(it.features).join('')}`).join();
      if (!found.some((it) => it.id === id)) found.push({ words, head: 0, id, notes: [...common, ...notes] });
    };

    const guessed = candidate.source === 'guess';
    const lexical = guessed ? {} : this.lexicalOf(lexeme);
    // ألا "that not" is listed under أن, and the entry for أن would lose what it adds.
    const isStandard = candidate.borrowed || candidate.dialect === this.standard.name;
    const { listed, cognate }: Lexical =
      isStandard && CLOSED.test(lexeme.pos) && foldLetters(origin.body) !== origin.lemma && !features.enc0
        ? { ...lexical, listed: undefined }
        : lexical;
    listed?.entry.equivalents.forEach((text, rank) => {
      const words = this.wordsOf(text, listed.entry.msaPos, features, origin);
      const cause = weights.note(`dictionary: ${lettersOf(lexeme.lemma)} → ${lettersOf(text)}`);
      const notes = [weights.note(listed.kind), weights.note('entry-rank', rank), cause];
      if (listed.kind === 'other-entry' && cognate !== undefined)
        notes.push(weights.note('other-entry-despite-cognate'));
      add(words, ...notes);
      // حصل على and يجب أن need their last word only before a complement.
      const last = words[words.length - 1];
      if (words.length > 1 && LINKS.includes(last.pos) && !last.features.enc0) {
        add(words.slice(0, -1), ...notes, weights.note('no-link'));
      }
    });

    if (cognate !== undefined) {
      const standing =
        listed === undefined ? 'cognate' : listed.kind === 'entry' ? 'cognate-despite-entry' : 'cognate-or-entry';
      // أهل "family" is plural in sense, and needs no plural form.
      const collective = features.num === 'p' && cognate.pos === 'noun' && foldLetters(origin.body) === cognate.key;
      const own = collective ? { ...features, num: undefined } : features;
      add([new Word(toWorkingForm(cognate.lemma), cognate.pos, own, origin)], weights.note(standing));
    } else if (listed === undefined) {
      add([new Word('', lexeme.pos, features, origin)], weights.note(guessed ? 'guessed-stem' : 'dialect-stem'));
    }
    return found;
  }

  private cognateOf(lexeme: Lexeme): Lexeme | undefined {
    const { lemma, pos, key, replaces, root } = lexeme;
    const respelled = this.own.flatMap(({ cognates }) =>
      cognates
        .filter((it) => it.pos.includes(pos) && it.pattern.test(key))
        .map((it) => key.replace(it.pattern, it.replacement)),
    );
    const doubled = lemma.includes(SHADDA);
    const likeness = (other: Lexeme): number =>
      8 * Number(other.hash === replaces) +
      4 * Number(other.pos === pos) +
      2 * Number(other.root === root) +
      Number(other.lemma.includes(SHADDA) === doubled);
    for (const letters of [key, ...respelled]) {
      const fitting = this.standard
        .lexemes(letters)
        .filter((it) => it.pos === pos || ![pos, it.pos].some((one) => one === 'verb' || one === 'noun_prop'));
      if (fitting.length > 0) return fitting.reduce((best, it) => (likeness(it) > likeness(best) ? it : best));
    }
    return undefined;
  }

  /** The word for a lemma in a table, which is finished text if the lexicon has no such lexeme. */
  private wordOf(lemma: string, poses: readonly string[], features: FeatureValues, origin?: Origin): Word {
    const key = `${lemma} ${poses[0]}`;
    if (!this.lemmas.has(key)) this.lemmas.set(key, this.resolve(lemma, poses));
    const found = this.lemmas.get(key)!;
    return new Word(found.lemma, found.pos, features, origin);
  }

  private resolve(lemma: string, poses: readonly string[]): Word {
    const [working, letters] = [toWorkingForm(lemma), lettersOf(lemma)];
    const spelled =
      lemma === SILENT ? [] : this.standard.lexemes(lemma).filter((it) => lettersOf(it.lemma) === letters);
    const named = spelled.filter((it) => toWorkingForm(it.lemma) === working);
    const withPos = (lexemes: Lexeme[]): Lexeme | undefined =>
      poses.map((pos) => lexemes.find((it) => it.pos === pos)).find(Boolean);
    const lexeme = withPos(named) ?? named[0] ?? withPos(spelled);
    return new Word(lexeme ? toWorkingForm(lexeme.lemma) : working, lexeme?.pos);
  }

  /** An equivalent's first word inflects. Its last takes the pronoun and the article, as in اتصل به and غرفة النوم. */
  private wordsOf(text: string, pos: string, features: FeatureValues, origin: Origin): Word[] {
    const [first, ...rest] = text.split(' ');
    const head = this.withOwnGender(this.wordOf(first, [pos], features, origin));
    if (rest.length === 0) return [head];
    const tail = rest.map((lemma) => new Word(lemma));
    const { enc0, prc0 = '' } = features;
    const article = ARTICLES.includes(prc0) ? 'Al_det' : undefined;
    const last = this.wordOf(rest[rest.length - 1], [...LINKS, 'adj', 'noun'], {});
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
    if (word.pos !== 'noun') return word;
    const genders = this.standard.forms(word.lemma, 'pos:noun num:s stt:c cas:n').map((form) => form.features.gen);
    // The ة of شغلة is part of its lemma, and no reason to make أمر feminine.
    const inherent = word.origin.lemma.endsWith('ه') || !genders.includes(word.features.gen as 'm');
    const changes = inherent && genders.length > 0 && genders[0] !== word.features.gen;
    return changes ? word.with({ gen: genders[0], mark: word.features.gen && 'regendered' }) : word;
  }
}
