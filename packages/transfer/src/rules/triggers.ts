import { lettersOf, type Word } from '../word';
import { ABSENT } from './pairs';
import type { Rule } from './rule';
import { accepts, valueOf, type TestKey } from './slots';

/** A set of rules, a bit for each. */
type Bits = Int32Array;

/** The rules that allow each value of one key. */
interface Sieve {
  key: TestKey;
  listed: Map<string, Bits>;
  absent: Bits;
  /** For any value that no rule lists. */
  unlisted: Bits;
}

/** No table can hold a tab. */
const UNLISTED = '\t';

function sieveFor(key: TestKey, rules: readonly Rule[]): Sieve {
  const tests = rules.flatMap(({ slots, first }, stage) =>
    slots[first].tests.filter((test) => test.key === key).map((test) => ({ test, stage })),
  );
  const allowing = (value: string): Bits => {
    const bits = new Int32Array(Math.ceil(rules.length / 32)).fill(-1);
    const letters = lettersOf(value);
    for (const { test, stage } of tests) if (!accepts(test, value, letters)) bits[stage >> 5] &= ~(1 << stage);
    return bits;
  };
  const values = new Set(tests.flatMap(({ test }) => [...test.values]));
  return {
    key,
    listed: new Map([...values].map((value) => [value, allowing(value)])),
    absent: allowing(ABSENT),
    unlisted: allowing(UNLISTED),
  };
}

function allowedBy({ key, listed, absent, unlisted }: Sieve, word: Word): Bits {
  const value = valueOf(word, key);
  if (value === ABSENT) return absent;
  return listed.get(value) ?? (key === 'lemma' ? listed.get(word.letters) : undefined) ?? unlisted;
}

/** Finds the rules whose first rewritten slot a word fits, by testing all of them at once. */
export class Triggers {
  private readonly sieves: readonly Sieve[];
  private readonly left: Bits;

  constructor(private readonly rules: readonly Rule[]) {
    const keys = new Set(rules.flatMap(({ slots, first }) => slots[first].tests.map(({ key }) => key)));
    this.sieves = [...keys].map((key) => sieveFor(key, rules));
    this.left = new Int32Array(Math.ceil(rules.length / 32));
  }

  /** The rules' places in the cascade. */
  of(word: Word): readonly number[] {
    return (word.triggers ??= this.sift(word));
  }

  private sift(word: Word): number[] {
    const { left } = this;
    for (let at = 0; at < left.length; at++) left[at] = -1;
    for (const sieve of this.sieves) {
      const bits = allowedBy(sieve, word);
      for (let at = 0; at < left.length; at++) left[at] &= bits[at];
    }
    const stages: number[] = [];
    for (let at = 0; at < left.length; at++) {
      for (let bits = left[at]; bits !== 0; bits &= bits - 1) {
        const stage = 32 * at + 31 - Math.clz32(bits & -bits);
        if (stage < this.rules.length) stages.push(stage);
      }
    }
    // A copy has no room to spare, and many words keep theirs.
    return stages.slice();
  }
}
