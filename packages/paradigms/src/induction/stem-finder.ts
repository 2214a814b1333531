import { foldLetters, stripMarks } from '@lahja/core';
import { align, costTable, isWeak, type Step } from './alignment';

/** Where a word's stem lies, in letters. */
export interface StemSpan {
  start: number;
  end: number;
  /** Whether the stem has too little of the lemma to teach anything, as with هو for انا. */
  suppletive: boolean;
}

interface Option extends StemSpan {
  /** Its prefix, its suffix, and how it changes the lemma: the three things whose frequency is learned. */
  events: [string, string, string];
  /** For each event, its probability if it was never seen. */
  priors: [number, number, number];
  cost: number;
}

const LONGEST_AFFIX = 7;
const ITERATIONS = 4;

/** A stem may cost this much more than the one nearest the lemma, in tenths. */
const SLACK = 15;

/** The letters of a lemma that its stems keep: the feminine ending is a suffix. */
export function bodyOf(lemma: string): string {
  return foldLetters(stripMarks(lemma).replace(/(?<=..)ة$|[^ء-غف-يٱپچژڤگ]/g, ''));
}

function changeOf(steps: readonly Step[]): string {
  const changes = steps.map(([from, to], at) => {
    const place = at === 0 ? '<' : at === steps.length - 1 ? '>' : '';
    return from === to ? '' : `${place}${from}/${to} `;
  });
  return changes.join('');
}

function optionsOf(word: string, lemma: string): Option[] {
  const spans: { start: number; end: number; cost: number; costs: number[] }[] = [];
  let lowest = Infinity;
  for (let start = 0; start < word.length && start <= LONGEST_AFFIX; start++) {
    const costs = costTable(lemma, word.slice(start));
    const row = lemma.length * (word.length - start + 1) - start;
    for (let end = Math.max(start + 1, word.length - LONGEST_AFFIX); end <= word.length; end++) {
      lowest = Math.min(lowest, costs[row + end]);
      if (costs[row + end] <= lowest + SLACK) spans.push({ start, end, cost: costs[row + end], costs });
    }
  }
  return spans.flatMap(({ start, end, cost, costs }) => {
    if (cost > lowest + SLACK) return [];
    const steps = align(lemma, word.slice(start), end - start, costs);
    const [first, last] = [steps[0], steps.at(-1)!];
    // A letter added at an edge is an affix, but for the alef of a plural such as اولاد.
    if ((first[0] === '' && first[1] !== 'ا') || last[0] === '') return [];
    const kept = steps.filter(([from, to]) => from === to).length;
    const lost = steps.filter(([from, to]) => from !== to && from !== '' && !isWeak(from)).length;
    const suppletive = kept === 0 || lost > kept - 1;
    const affixes = [start, word.length - end].map((length) => 0.04 ** length);
    const events: Option['events'] = [word.slice(0, start), word.slice(end), changeOf(steps)];
    return { start, end, suppletive, events, priors: [affixes[0], affixes[1], Math.exp(-0.45 * cost)], cost } as Option;
  });
}

/**
 * Finds each word's stem from its lemma alone. A stem starts as the stretch most like the lemma, and then moves to
 * where the prefix, the suffix and the change to the lemma are all ones that other words show too.
 */
export function findStems(pairs: readonly { letters: string; lemma: string }[]): StemSpan[] {
  const options = pairs.map(({ letters, lemma }) => optionsOf(foldLetters(letters), bodyOf(lemma)));
  const best = (own: Option[], score: (option: Option) => number): Option | undefined =>
    own.reduce<Option | undefined>((a, b) => (a === undefined || score(b) > score(a) ? b : a), undefined);
  let chosen = options.map((own) => best(own, ({ cost, start }) => start / 10 - cost));
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const counts = [0, 1, 2].map(() => new Map<string, number>());
    for (const option of chosen) option?.events.forEach((it, at) => counts[at].set(it, (counts[at].get(it) ?? 0) + 1));
    chosen = options.map((own, word) =>
      best(own, ({ events, priors }) =>
        events.reduce((score, event, at) => {
          const others = (counts[at].get(event) ?? 0) - Number(chosen[word]?.events[at] === event);
          return score * (others + 20 * priors[at]);
        }, 1),
      ),
    );
  }
  return chosen.map((option, at) =>
    option === undefined || option.suppletive ? { start: 0, end: pairs[at].letters.length, suppletive: true } : option,
  );
}
