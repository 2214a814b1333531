import { realize, type Candidate } from '@lahja/core';
import type { Convention } from './conventions';

/** The words that people type onto the next one: ياعم, لاتنسى, فيالبيت. */
const LEANING = /^(part_(voc|neg|prog|fut)|prep)$/;
/** An alef that begins a word, after any proclitics. */
const FIRST_ALEF = /^([وف]?(?:[بكل]?(?:ال)?|لل))([اأإ])(?!ل[اأإ])/;

/** People choose how their names are spelled, and a guess knows no better than the writer. */
export function isLeftAlone({ source, stem, parts }: Candidate): boolean {
  return parts === undefined ? source === 'guess' || stem.lexeme.pos === 'noun_prop' : !isPlainSplit(parts);
}

/** Most other words that can be cut into known ones are names and loans that the lexicon lacks: دانيس is not دا نيس. */
function isPlainSplit(parts: readonly Candidate[]): boolean {
  const [first] = parts;
  const last = parts[parts.length - 1];
  // ة only ever ends a word.
  if (parts.length === 2 && first.letters.endsWith('ة')) return true;
  // وا is a particle too, but a word that begins so is nearly always و and an alef.
  if (first.letters === 'وا') return false;
  const { pos } = first.stem.lexeme;
  const isName = last.stem.lexeme.pos === 'noun_prop';
  return LEANING.test(pos) && first.cost === 0 && (pos === 'part_voc' || last.letters.length > 2 || isName);
}

/** The letters that a reading gives a typed word. */
export function spellingOf(candidate: Candidate, typed: string, { dialect, colloquial }: Convention): string {
  if (isLeftAlone(candidate)) return typed;
  const { coda } = realize(candidate);
  if (coda === typed) return typed;
  const letters = colloquial ? withoutUnsaidHamza(typed, coda) : coda;
  // A dialect writes انا and its base writes أنا, so another grammar's reading has no say about a first alef.
  return candidate.dialect === dialect ? letters : withFirstAlefOf(typed, letters);
}

/** A hamza is written where it is said. A lexeme may have it, but whoever types دقايق or اشيا does not say it. */
function withoutUnsaidHamza(typed: string, letters: string): string {
  if (/[ئء]/.test(typed)) return letters;
  return (typed.includes('اي') ? letters.replace('ائ', 'اي') : letters).replace('اء', 'ا');
}

function withFirstAlefOf(typed: string, letters: string): string {
  const [, before, alef] = FIRST_ALEF.exec(typed) ?? [];
  const [whole, own] = FIRST_ALEF.exec(letters) ?? [];
  return alef !== undefined && before === own ? before + alef + letters.slice(whole!.length) : letters;
}
