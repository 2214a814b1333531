import { featuresOf, foldLetters, type Candidate, type Lexeme } from '@lahja/core';
import { cognateOf } from './cognate';
import { expressionOf, LINKS, type Expression } from './expression';
import { FrequentCandidates } from './frequent';
import { withNote, withNotes, type Notes } from './notes';
import { CandidateOrigin } from './origin';
import type { Standard } from './standard';
import { fitOf, type Entry } from './tables/dictionary';
import type { Cognate, Tables } from './tables/tables';
import type { Note } from './weights';
import { allFeatures, lettersOf, Word, type Phrase } from './word';

/** A reading of a word, with a standard lemma in the place of the dialect's. */
export interface Equivalent extends Phrase {
  readonly notes: readonly Note[];
}

/** What a lexeme translates as, whatever its features. */
interface Lexical {
  /** The kind of its entry, and that entry's equivalents. */
  kind: string | undefined;
  listed: readonly { expression: Expression; notes: readonly Note[] }[];
  cognate: Word | undefined;
}

const DOUBT = { exact: 0, near: 1, other: 2, loose: 4, learned: 8 };
const CLOSED = /^(conj|prep)/;
const HIGHEST_COST = 3;
/** How many readings keep their equivalents. With all that rules make of it, each holds over a kilobyte. */
const KEPT_READINGS = 4000;
const UNKNOWN: Lexical = { kind: undefined, listed: [], cognate: undefined };

/** Whether two readings translate alike. */
export function areAlike(one: readonly Word[], other: readonly Word[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (!one[at].isLike(other[at])) return false;
  return true;
}

/** Lemma-to-lemma transfer, by the dictionaries, else by a standard lexeme with the same letters. */
export class Equivalents {
  private readonly all: readonly Tables[];
  private readonly respellings: readonly Cognate[];
  private readonly lexical = new WeakMap<Lexeme, Lexical>();
  private readonly known = new FrequentCandidates(KEPT_READINGS, (candidate) => this.translate(candidate));

  /** `own` are the user's tables, then those of the text's dialect, nearest first. `others` are asked where those have nothing. */
  constructor(
    private readonly own: readonly Tables[],
    others: readonly Tables[],
    private readonly standard: Standard,
    private readonly weights: Notes,
  ) {
    this.all = [...own, ...others];
    this.respellings = own.flatMap(({ cognates }) => cognates);
  }

  of(candidate: Candidate): readonly Equivalent[] {
    return this.known.get(candidate);
  }

  /** The entry for a lexeme: a written one before a learned one, and the dialect's own before another's. */
  entryFor({ lemma, pos, key }: Lexeme): { entry: Entry; kind: string } | undefined {
    let best: { entry: Entry; kind: string } | undefined;
    let least = Infinity;
    for (const tables of this.all) {
      const own = this.own.includes(tables);
      for (const entry of tables.dictionary.keyed(key)) {
        const fit = fitOf(entry, lemma, pos);
        // يا "O" is standard, and an entry for يا "either" says nothing of it.
        if (fit === undefined || (fit === 'loose' && this.standard.lexemes(key).some((it) => it.pos === pos))) continue;
        const doubt = DOUBT[fit] + (own ? 0 : DOUBT.other) + (entry.source === '' ? 0 : DOUBT.learned);
        const written = !own ? 'other-entry' : fit === 'exact' ? 'entry' : 'near-entry';
        const kind = tables === this.own[0] ? 'user-entry' : entry.source ? `entry-from-${entry.source}` : written;
        if (doubt < least) [least, best] = [doubt, { entry, kind }];
      }
    }
    return best;
  }

  private lexicalOf(lexeme: Lexeme): Lexical {
    let lexical = this.lexical.get(lexeme);
    if (lexical === undefined) this.lexical.set(lexeme, (lexical = this.lookUp(lexeme)));
    return lexical;
  }

  private lookUp(lexeme: Lexeme): Lexical {
    const { standard, weights } = this;
    const like = cognateOf(lexeme, this.respellings, standard);
    const cognate = like && standard.wordFor(like);
    const found = this.entryFor(lexeme);
    if (found === undefined) return { kind: undefined, listed: UNKNOWN.listed, cognate };
    const { entry, kind } = found;
    const listed = entry.equivalents.map((text, rank) => {
      const cause = weights.note(`dictionary: ${lettersOf(lexeme.lemma)} → ${lettersOf(text)}`);
      const notes = [weights.shared(kind), weights.note('entry-rank', rank), cause];
      const doubted = kind === 'other-entry' && cognate !== undefined;
      return {
        expression: expressionOf(entry, rank, standard),
        notes: doubted ? withNote(notes, weights.shared('other-entry-despite-cognate')) : notes,
      };
    });
    return { kind, listed, cognate };
  }

  private translate(candidate: Candidate): Equivalent[] {
    const { weights } = this;
    const guessed = candidate.source === 'guess';
    const lexical = guessed ? UNKNOWN : this.lexicalOf(candidate.stem.lexeme);
    const origin = new CandidateOrigin(candidate);
    const features = allFeatures(featuresOf(candidate));
    // Case, state and mood are the rules' to give.
    features.cas = features.stt = features.mod = undefined;

    const common = [weights.scaled('respelling', Math.min(candidate.cost, HIGHEST_COST))];
    const found: Equivalent[] = [];
    const add = (words: Word[], notes: readonly Note[]): void => {
      if (!found.some((it) => areAlike(it.words, words)))
        found.push({ words, head: 0, notes: withNotes(common, notes) });
    };

    // ألا "that not" is listed under أن, and the entry for أن would lose what it adds.
    const isStandard = candidate.borrowed || candidate.dialect === this.standard.name;
    const addsToLemma =
      isStandard && !features.enc0 && CLOSED.test(origin.pos) && foldLetters(origin.body) !== origin.lemma;
    const { kind, listed } = addsToLemma ? UNKNOWN : lexical;
    for (const { expression, notes } of listed) {
      const words = expression.words(features, origin);
      add(words, notes);
      // حصل على and يجب أن need their last word only before a complement.
      const last = words[words.length - 1];
      if (words.length > 1 && LINKS.includes(last.pos) && !last.features.enc0) {
        add(words.slice(0, -1), withNote(notes, weights.shared('no-link')));
      }
    }

    const { cognate } = lexical;
    if (cognate !== undefined) {
      const standing = kind === undefined ? 'cognate' : kind === 'entry' ? 'cognate-despite-entry' : 'cognate-or-entry';
      const word = cognate.inflected(features, origin);
      // أهل "family" is plural in sense, and needs no plural form.
      const collective =
        features.num === 'p' && cognate.pos === 'noun' && foldLetters(origin.body) === foldLetters(cognate.lemma);
      add([collective ? word.with({ num: undefined }) : word], [weights.shared(standing)]);
    } else if (kind === undefined) {
      const note = weights.shared(guessed ? 'guessed-stem' : 'dialect-stem');
      add([new Word('', origin.pos, features, origin, '')], [note]);
    }
    return found.slice();
  }
}
