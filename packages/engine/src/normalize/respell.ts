import { foldLetters, type Edit, type Reading, type ReadToken, type Span } from '@lahja/core';
import { chooseSpelling, type Spelling } from './choose-spelling';
import type { Convention, Conventions } from './conventions';
import { attach, leansOn } from './proclitics';
import { writeWord } from './write-word';

/** The edits that one reading of a text calls for. */
export interface Respelling {
  edits: Edit[];
  /** The sentences that may read differently once they are edited. */
  unsettled: Span[];
}

export function respell({ text, tokens, sentences }: Reading, conventions: Conventions): Respelling {
  const edits: Edit[] = [];
  const unsettled: Span[] = [];
  for (const sentence of sentences) {
    const words = sentences.length === 1 ? tokens : tokens.slice(sentence.first, sentence.last);
    const spellings = spellingsOf(words, conventions.of(sentence.dialect), conventions);
    const own = editsOf(text, words, spellings);
    for (const edit of own) edits.push(edit);
    const delicate = own.length > 0 && spellings.some((spelling) => spelling?.close);
    if (delicate || !own.every((edit) => isSlight(text, edit))) unsettled.push(sentence);
  }
  return { edits, unsettled };
}

/** The spelling of each token that is a word. */
function spellingsOf(
  words: readonly ReadToken[],
  convention: Convention,
  conventions: Conventions,
): (Spelling | undefined)[] {
  let sure: boolean | undefined;
  return words.map((read) => {
    if (read.token.kind !== 'word' || read.word.letters === '') return undefined;
    const spelling = chooseSpelling(read, convention);
    if (!differInHamza(read.word.letters, spelling.letters) || (sure ??= conventions.isSure(words, convention))) {
      return spelling;
    }
    return { ...chooseSpelling(read, { ...convention, dialect: undefined }), close: true };
  });
}

function differInHamza(typed: string, letters: string): boolean {
  return letters !== typed && /[أإآ]/.test(typed) !== /[أإآ]/.test(letters);
}

function editsOf(text: string, words: readonly ReadToken[], spellings: readonly (Spelling | undefined)[]): Edit[] {
  const edits: Edit[] = [];
  let hostLeans = false;
  // From the end, so that a proclitic finds its host written already.
  for (let at = words.length - 1; at >= 0; at--) {
    const spelling = spellings[at];
    if (spelling === undefined) continue;
    const { start, end, text: typed } = words[at].token;
    const written = spelling.candidate === undefined ? typed : writeWord(typed, spelling.letters);
    const next = spellings[at + 1] === undefined ? undefined : words[at + 1];
    hostLeans = next?.token.start === end + 1 && text[end] === ' ' && leansOn(spelling, next, hostLeans);
    if (hostLeans) {
      const host = edits.at(-1)?.start === end + 1 ? edits.pop()! : next!.token;
      edits.push({ start, end: host.end, text: attach(written, spelling.letters, host.text) });
    } else if (written !== typed) edits.push({ start, end, text: written });
  }
  return edits.reverse();
}

/** A word that changes only in hamza, ة or ى keeps its readings, and the chosen one only gains. */
function isSlight(text: string, edit: Edit): boolean {
  return foldLetters(edit.text) === foldLetters(text.slice(edit.start, edit.end));
}
