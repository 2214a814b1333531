import {
  applyJoins,
  seatHamzas,
  splitLetters,
  STEM_ENDING,
  stripMarks,
  WORD_START,
  type Join,
  type Morph,
} from '@lahja/core';
import type { Variant } from '../tables/grammar';

/** An affix typed with more variants at once than this is left to the spelling rules. */
const MOST_VARIANT_COST = 1.6;

/** Joins the morphs before a stem. */
export function joinPrefix(morphs: readonly Morph[], joins: readonly Join[]): Morph[] {
  return joinInOrder([WORD_START, ...morphs], joins).slice(1);
}

/** Joins the morphs after a stem to each other and to the stem's ending. */
export function joinSuffix(ending: string, morphs: readonly Morph[], joins: readonly Join[]): Morph[] {
  if (ending === '') return joinInOrder(morphs, joins).filter((morph) => morph.form !== '');
  const start = { form: ending.replace(/[أؤئ]$/, 'ء'), tag: STEM_ENDING };
  const joined = joinInOrder([start, ...morphs], joins).filter((morph, at) => at === 0 || morph.form !== '');
  return joined[0].form.includes('ء') ? withSeatedEnding(joined) : joined;
}

/** Applies the join rules from left to right. A morph that is only a vowel becomes part of the one before it. */
function joinInOrder(morphs: readonly Morph[], joins: readonly Join[]): Morph[] {
  const joined: Morph[] = [];
  for (const morph of morphs) {
    if (morph.form === '') continue;
    const previous = joined.pop();
    if (previous === undefined) joined.push(morph);
    else {
      const [left, right] = applyJoins(joins, previous, morph);
      if (stripMarks(right.form) === '') joined.push({ form: left.form + right.form, tag: left.tag });
      else joined.push(left, right);
    }
  }
  return morphs[0] === WORD_START && joined[0]?.tag !== WORD_START.tag ? startWord(joined, joins) : joined;
}

function startWord(morphs: Morph[], joins: readonly Join[]): Morph[] {
  return morphs.length === 0 ? [WORD_START] : [...applyJoins(joins, WORD_START, morphs[0]), ...morphs.slice(1)];
}

/** Seats a stem's final hamza by the vowels that the suffix brings: سَماؤُه, سَمائِه. */
function withSeatedEnding([ending, ...rest]: Morph[]): Morph[] {
  const at = ending.form.indexOf('ء');
  // The hamza of يَقْرَأ لَك ends its word.
  const following = rest
    .map((morph) => morph.form)
    .join('')
    .split(' ')[0];
  const seated = splitLetters(seatHamzas(`بَب${ending.form}${following}`)).slice(2);
  const seat = seated[stripMarks(ending.form.slice(0, at)).length][0];
  const form = ending.form.slice(0, at) + seat + ending.form.slice(at + 1);
  if (seat !== 'آ') return [{ ...ending, form }, ...rest];
  return [{ ...ending, form }, { ...rest[0], form: rest[0].form.slice(1) }, ...rest.slice(1)];
}

/** Each way to type a run of morphs: the letters of each, and the cost. The conventional spelling comes first. */
export function spellingsOf(
  morphs: readonly Morph[],
  variants: readonly Variant[],
): { keys: string[]; cost: number }[] {
  let spellings = [{ keys: [] as string[], cost: 0 }];
  for (const { form, tag } of morphs) {
    const ways = [
      { typed: stripMarks(form).trim(), cost: 0 },
      ...variants.filter((variant) => variant.form === form && tag.includes(variant.tag)),
    ];
    spellings = spellings
      .flatMap(({ keys, cost }) => ways.map((way) => ({ keys: [...keys, way.typed], cost: cost + way.cost })))
      .filter(({ cost }) => cost <= MOST_VARIANT_COST);
  }
  return spellings;
}
