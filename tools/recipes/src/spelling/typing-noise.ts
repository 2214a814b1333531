import { mix } from '@lahja/core';

/** A habit of real typing: what it applies to, and the ways to type that. `$&` is the match. */
type Habit = [pattern: RegExp, ways: string[]];

/** Dropped hamza, ه for ة, spelling by sound and lengthening. Each kind that fits a word is equally likely. */
const KINDS: Habit[][] = [
  [
    [/[أإآ]/g, ['ا']],
    [/ئ(?=.)/g, ['ي']],
    [/ؤ/g, ['و']],
    [/(?<=ا)ء$/g, ['']],
  ],
  [[/ة$/g, ['ه']]],
  [
    [/ث/g, ['ت', 'س']],
    [/ذ/g, ['د', 'ز']],
    [/ظ/g, ['ض', 'ز']],
    [/ض/g, ['ظ']],
    [/(?<=.)ق/g, ['ئ', 'ء']],
    [/^ق/g, ['أ']],
    [/ى$/g, ['ا']],
    [/(?<=و)ا$/g, ['']],
  ],
  [[/(?<=.)[اوي]|[^ةىء]$/g, ['$&$&$&', '$&$&$&$&', '$&$&$&$&$&$&']]],
];

/**
 * Makes a function that retypes a share of the Arabic words that it is given, each with one habit. The same seed and the
 * same words in the same order give the same noise.
 */
export function typist(seed: number, share: number): (word: string) => string {
  let draws = 0;
  const random = (): number => (mix(mix(seed, draws++), seed) & 0xffffff) / 2 ** 24;
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  return (word) => {
    if (!/^[\u0621-\u064a]{2,}$/.test(word) || random() >= share) return word;
    const fitting = KINDS.map((habits) =>
      habits.flatMap(([pattern, ways]) => [...word.matchAll(pattern)].map((match) => ({ match, ways }))),
    ).filter((places) => places.length > 0);
    if (fitting.length === 0) return word;
    const { match, ways } = pick(pick(fitting));
    return word.slice(0, match.index) + pick(ways).replaceAll('$&', match[0]) + word.slice(match.index + 1);
  };
}
