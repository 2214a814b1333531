import { unitAt } from './code-units';
import { toWorkingForm } from './script';

// و and ي are consonants unless they only lengthen the vowel before them.
const CONSONANT = '[ءأإؤئبت-غف-هپچژڤگ]|(?<!\u064f)و|(?<!\u0650)ي|[وي](?=[\u064b-\u0651ا])';
const VARIABLES = 'فعلـ';

/**
 * Compiles a pattern of the kind that grammars of Arabic use, to match a whole form.
 * ف ع ل stand for any consonant, ـ for any stretch, `[تد]` for one of those letters, and 0 for nothing.
 *
 * @example
 * compilePattern('ـَى').test('رَمَى'); // true
 */
export function compilePattern(pattern: string): RegExp {
  const source = piecesOf(pattern).map((piece) => {
    if (piece === 'ـ') return '(.*?)';
    if (VARIABLES.includes(piece)) return `(${CONSONANT})`;
    return piece.startsWith('[') ? `(${piece})` : piece.replace(/[\\^$.*+?(){}|[\]]/, '\\$&');
  });
  return new RegExp(`^${source.join('')}$`);
}

/**
 * Turns a template into a replacement for what `pattern` matched. Each ف ع ل ـ and `[]` repeats what the same sign
 * matched, in order, and `[ل]` is the letter itself. Returns undefined if the template uses a sign that the pattern lacks.
 *
 * @example
 * 'قال'.replace(compilePattern('فال'), compileTemplate('فال', 'فُل')!); // 'قُل'
 */
export function compileTemplate(pattern: string, template: string): string | undefined {
  const groups = piecesOf(pattern)
    .map((piece) => (piece.startsWith('[') ? '[]' : piece))
    .filter(isVariable);
  const lastUsed = new Map<string, number>();
  let replacement = '';
  for (const piece of piecesOf(template)) {
    if (!isVariable(piece)) {
      replacement += piece.replace(/[[\]]/g, '');
      continue;
    }
    const next = groups.indexOf(piece, (lastUsed.get(piece) ?? -1) + 1);
    const group = next >= 0 ? next : lastUsed.get(piece);
    if (group === undefined) return undefined;
    lastUsed.set(piece, group);
    replacement += `$${group + 1}`;
  }
  return replacement;
}

/** One of 32 bits for a character of a form. Few Arabic letters and marks share theirs. */
export function bitAt(form: string, at: number): number {
  return form === '' ? -1 : 1 << unitAt(form, at);
}

/** The bits of the characters that a pattern may begin with, and end with. All bits for an end that doesn't list them. */
export function endsOf(pattern: string): number[] {
  const pieces = piecesOf(pattern);
  return [pieces[0], pieces.at(-1)].map((piece) =>
    piece === undefined || isVariable(piece) || /[-^\\]/.test(piece)
      ? -1
      : [...piece.replace(/^\[|\]$/g, '')].reduce((bits, character) => bits | bitAt(character, 0), 0),
  );
}

function piecesOf(text: string): string[] {
  return text === '0'
    ? []
    : (text.match(/\[[^\]]*\]|[^[]+/g) ?? []).flatMap((run) => (run[0] === '[' ? run : [...toWorkingForm(run)]));
}

function isVariable(piece: string): boolean {
  return piece === '[]' || VARIABLES.includes(piece);
}
