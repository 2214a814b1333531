import { isMark, SHADDA, type AffixEntry, type JoinRule, type Morph } from '@lahja/core';
import { INNER_SPACE, lookupKey, type AlmorEntry } from './database';

const SUN_LETTERS = '[تثدذرزسشصضطظلن]';

/** CAMeL Tools' rewrites of a word's vowels, where they reach across a join. `#` marks the article. */
export const ALMOR_JOINS: JoinRule[] = [
  ['ـ#', `${SUN_LETTERS}ّـ`, 'ـ', ''],
  ['ـ#', `${SUN_LETTERS}ـ`, 'ـ', '[]ّـ'],
  ['ـ#', '', 'ـ', ''],
  ['ـا', 'َ[ةت]ـ', '', '[]ـ'],
  ['ـّ', 'ّـ', '', 'ـ'],
].map(([left, right, newLeft, newRight]) => ({ left, right, newLeft, newRight, leftTags: [], rightTags: [] }));

/** An entry's form, after the same rewrites within it. A last `#` waits for the stem. */
export function formOf({ pairs: { diac = '' } }: AlmorEntry): string {
  return diac
    .replaceAll('+', '')
    .replace(new RegExp(`#(${SUN_LETTERS})`, 'g'), `$1${SHADDA}`)
    .replace(/#(?!$)/g, '')
    .replace(/ا\u064e(?=[ةت])/g, 'ا')
    .replaceAll('ٱ', 'ا')
    .replace(/\u0651+/g, SHADDA)
    .replaceAll(INNER_SPACE, ' ');
}

/** The morphs that `bw` lists. Their forms are the underlying ones: ة where the word has ت. */
function listedMorphs({ pairs: { bw = '' } }: AlmorEntry): Morph[] {
  return bw.split('+').flatMap((piece) => {
    const slash = piece.indexOf('/');
    return slash < 0 ? [] : [{ form: piece.slice(0, slash).replace('(null)', ''), tag: piece.slice(slash + 1) }];
  });
}

/** A stem's tag. Where it lists clitics too, as لَنا does, that of its longest morph. */
export function stemTagOf(stem: AlmorEntry): string {
  const [longest] = listedMorphs(stem).sort((a, b) => lookupKey(b.form).length - lookupKey(a.form).length);
  return longest?.tag ?? stem.pairs.pos.toUpperCase();
}

/** Shares an affix's form and key among its morphs, from the word's edge inward. The one beside the stem takes what is left. */
export function morphsOf(affix: AlmorEntry, side: 'prefix' | 'suffix'): Pick<AffixEntry, 'keys' | 'morphs'> {
  const inward = <Item>(items: Item[]): Item[] => (side === 'prefix' ? items : items.reverse());
  const listed = inward(listedMorphs(affix));
  const [signs, letters] = [inward([...formOf(affix)]), inward([...affix.key])];
  if (listed.length === 0) listed.push({ form: '', tag: side.toUpperCase() });
  const shares = listed.map(({ form, tag }, at) => {
    const last = at === listed.length - 1;
    const own = inward(signs.splice(0, last ? signs.length : reach(signs, form, side))).join('');
    return { form: own, tag, key: inward(letters.splice(0, last ? letters.length : lookupKey(own).length)).join('') };
  });
  const kept = inward(shares).filter(({ form, key }) => form + key !== '');
  return { keys: kept.map(({ key }) => key), morphs: kept.map(({ form, tag }) => ({ form, tag })) };
}

/** How many signs, counted inward, belong to a morph: its letters, and the marks after a prefix or before a suffix such as ِي. */
function reach(signs: readonly string[], form: string, side: 'prefix' | 'suffix'): number {
  let at = 0;
  for (let left = lookupKey(form).length; left > 0 && at < signs.length; at++) left -= lookupKey(signs[at]).length;
  const isVowel = (sign = ''): boolean => isMark(sign.charCodeAt(0)) && sign !== SHADDA;
  if (side === 'prefix') while (at < signs.length && lookupKey(signs[at]) === '') at++;
  else if (isVowel(form[0]) && isVowel(signs[at])) at++;
  return at;
}
