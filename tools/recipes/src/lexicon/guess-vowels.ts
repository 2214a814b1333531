import { tableSpelling } from './spelling';

/**
 * Vowels for a word that no source vowels, mostly a foreign name. و and ي are read as long vowels,
 * and a fatha breaks up the clusters that Arabic cannot say: شولمان is شُولْمان, برنارد is بَرْنارْد.
 */
export function guessVowels(word: string): string {
  const typed = word.replace(/[ً-ْ]/g, '').replace(/^ا(?=[^و])/, 'إ');
  let result = '';
  let afterVowel = false;
  for (let at = 0; at < typed.length; at++) {
    const [letter = '', next = '', third = ''] = typed.slice(at, at + 3);
    const longVowel = /[اى]/.test(next) || (/[وي]/.test(next) && !/[اىة]/.test(third));
    if (longVowel && letter !== 'آ') {
      result += letter + ({ و: 'ُ', ي: 'ِ' }[next] ?? '') + next;
      at++;
      afterVowel = true;
    } else if (next === 'ي' && third === 'ة') {
      return tableSpelling(`${result}${letter}ِيَّة`);
    } else {
      const closesSyllable: boolean = next === '' || (afterVowel && next !== 'ة');
      result += letter + (closesSyllable || /[اآ]/.test(letter) ? '' : letter === 'إ' ? 'ِ' : 'َ');
      afterVowel = !closesSyllable;
    }
  }
  return tableSpelling(result);
}
