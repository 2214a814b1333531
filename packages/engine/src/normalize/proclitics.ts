import { chosen, featuresOf, type Candidate, type ReadToken } from '@lahja/core';
import type { Spelling } from './choose-spelling';

/** Whether a word is a proclitic that was typed apart from its host: و الولد, ع البيت, هال شي. */
export function leansOn({ letters, candidate }: Spelling, host: ReadToken, hostLeans: boolean): boolean {
  const next = chosen(host);
  if (candidate === undefined || next === undefined || letters.length > 3) return false;
  // In "أ و ب" the letters are a list's labels.
  if (host.word.letters.length === 1 && !hostLeans) return false;
  const { pos } = candidate.stem.lexeme;
  const hostPos = next.stem.lexeme.pos;
  if (pos === 'part_det' || pos === 'part_dem') return letters.endsWith('ال') && takesArticle(next);
  if (letters.length > 1) return false;
  const { prc2, prc1, asp } = featuresOf(next);
  if (prc2 !== undefined || (hostLeans && hostPos === 'conj')) return false;
  if (pos === 'conj' || pos === 'part_connect') return true;
  if (prc1 !== undefined) return false;
  if (pos === 'part_fut' || pos === 'part_prog') return asp === 'i';
  return pos === 'prep' && !/^(conj|prep|interj)$/.test(hostPos);
}

/** Before a name, ال is more often آل "the house of". */
function takesArticle({ prefix, stem, source }: Candidate): boolean {
  return prefix.morphs.length === 0 && source !== 'guess' && /^(noun|noun_num|adj.*)$/.test(stem.lexeme.pos);
}

/** A proclitic and its host as one word. The article loses its alef after ل: للبيت, للَّيل. */
export function attach(proclitic: string, letters: string, host: string): string {
  const joined = letters === 'ل' ? host.replace(/^ال\u0652?(?=ل)|^ا(?=ل..)/, '') : host;
  return proclitic.replace(/ـ+$/, '') + joined;
}
