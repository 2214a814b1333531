import type { Pack, ReadToken } from '@lahja/core';
import type { Reader } from '../reader';

/** What a sentence's words are spelled by. */
export interface Convention {
  /** The dialect whose grammar decides on a first alef. With none, that alef stays as it was typed. */
  dialect: string | undefined;
  /** Whether the sentence is in a dialect that layers on a base, and so writes a hamza only where it is said. */
  colloquial: boolean;
}

/** A first alef gains or loses its hamza only in a sentence that is this surely dialect, or this surely standard. */
const SURE = 0.9;

/** The conventions of an instance's dialects. */
export class Conventions {
  private readonly reader: Reader;
  private readonly byDialect = new Map<string, Convention>();

  constructor(reader: Reader, packs: readonly Pack[]) {
    this.reader = reader;
    for (const { name, bases } of packs.map(({ manifest }) => manifest)) {
      if (!this.byDialect.has(name)) this.byDialect.set(name, { dialect: name, colloquial: bases.length > 0 });
    }
  }

  of(dialect: string): Convention {
    return this.byDialect.get(dialect) ?? { dialect, colloquial: false };
  }

  /** Whether a sentence is surely on its dialect's side of the line between dialect and standard. */
  isSure(sentence: readonly ReadToken[], { colloquial }: Convention): boolean {
    const mixture = this.reader.mixtureOf(sentence.map(({ token }) => token));
    const alike = mixture.filter(({ dialect }) => this.of(dialect).colloquial === colloquial);
    return alike.reduce((sum, { weight }) => sum + weight, 0) >= SURE;
  }
}
