import { DAMMA, FATHA, KASRA, SHADDA, splitLetters } from './script';

/** Writes every hamza as ء, so that one template fits أَخَذ, سَأَل and سُئِل. */
export function unseatHamzas(word: string): string {
  return word
    .replace(/آ/g, 'ءا')
    .replace(/إ(?!\u0650)/g, `ء${KASRA}`)
    .replace(/[أإؤئ]/g, 'ء');
}

/**
 * Gives each ء of a vowelled word, in working form, the seat that the vowels around it call for:
 * سُءِل becomes سُئِل, and ءاكُل becomes آكُل.
 */
export function seatHamzas(word: string): string {
  const letters = splitLetters(word);
  return letters
    .map((letter, at) => (letter[0] === 'ء' ? seat(letters, at) + letter.slice(1) : letter))
    .join('')
    .replace(/أ\u064e?(?:ا|[أء]\u0652?(?![\u064b-\u0651]|$))/g, 'آ');
}

function seat(letters: string[], at: number): string {
  const next = letters[at + 1];
  const own = next?.[0] === 'ا' ? FATHA : vowelOf(letters[at]);
  if (at === 0) return own === KASRA ? 'إ' : 'أ';

  const previous = letters[at - 1];
  // An alef after a kasra is silent: مِائَة.
  const before = previous === 'ا' && letters[at - 2]?.includes(KASRA) ? KASRA : vowelOf(previous);
  const closed = before === '' && !previous.includes(SHADDA);
  if (next === undefined || letters[at].includes('\u064b')) {
    // The alef of tanwin changes nothing, but that a hamza on the line joins the letter before it: شَيْئًا, جُزْءًا.
    if (before === '' && next !== undefined && !'ادذرزو'.includes(previous[0])) return 'ئ';
    return { [KASRA]: 'ئ', [DAMMA]: 'ؤ', [FATHA]: 'أ' }[before] ?? 'ء';
  }
  if (own === KASRA || before === KASRA || (closed && previous[0] === 'ي')) return 'ئ';
  if (closed && 'او'.includes(previous[0]) && own !== DAMMA) return 'ء';
  return own === DAMMA || before === DAMMA ? 'ؤ' : 'أ';
}

function vowelOf(letter: string): string {
  return /[\u064e-\u0650]/.exec(letter)?.[0] ?? '';
}
