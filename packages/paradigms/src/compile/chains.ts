import { LahjaError, type Features, type Morph } from '@lahja/core';
import type { Clitic, Need } from '../tables/grammar';

/** A run of affixes on one side of the stem. */
export interface Chain {
  morphs: Morph[];
  features: Features;
  needs: Need[];
}

export const EMPTY: Chain = { morphs: [], features: {}, needs: [] };

/** Far more than any dialect has on one side of a stem. Each position multiplies their number. */
const MOST_SEQUENCES = 20_000;

/** Every choice of at most one clitic for each position, the empty one first. */
export function sequences(clitics: readonly Clitic[]): Chain[] {
  const positions = [...new Set(clitics.map(({ position }) => position))].sort((a, b) => a - b);
  return positions.reduce<Chain[]>(
    (chains, position) => {
      const choices = [EMPTY, ...clitics.filter((clitic) => clitic.position === position)];
      if (chains.length * choices.length > MOST_SEQUENCES) {
        const problem = `Expected clitics that combine in at most ${MOST_SEQUENCES} ways, but ${positions.length} positions on one side give more.`;
        throw new LahjaError('too-large', `${problem} Give clitics that never occur together the same position.`);
      }
      return chains.flatMap((chain) => choices.map((choice) => concat(chain, choice)));
    },
    [EMPTY],
  );
}

export function concat(a: Chain, b: Chain): Chain {
  return {
    morphs: [...a.morphs, ...b.morphs],
    features: { ...a.features, ...b.features },
    needs: [...a.needs, ...b.needs],
  };
}
