import { LahjaError } from '@lahja/core';
import { renormalize } from './backoff';
import { checkNumber } from './check-number';
import { compileModel } from './compile';
import { NgramModel, NO_HISTORY } from './model';
import type { NgramTable } from './table';

/**
 * Leans a general model towards a domain: each of its n-grams takes the share `weight` of its probability from the
 * domain's model. It gains no n-grams, so its text should include the domain's.
 *
 * @example
 * adapt(general, dialogue.train({ vocabulary: general.vocabulary }), 0.5);
 */
export function adapt(general: NgramTable, domain: NgramTable, weight: number): NgramTable {
  checkNumber('weight', weight, 0, 1);
  const { vocabulary, contexts, words } = general;
  if (vocabulary.length !== domain.vocabulary.length || vocabulary.some((word, id) => word !== domain.vocabulary[id])) {
    throw new LahjaError(
      'bad-input',
      'Expected two models with the same words, but they differ. Train the second with { vocabulary: first.vocabulary }.',
    );
  }
  const model = new NgramModel(compileModel(domain));
  const probabilities = general.probabilities.slice();
  const states = new Int32Array(words.length).fill(NO_HISTORY);
  const next = { state: NO_HISTORY };
  for (let node = 1; node < words.length; node++) {
    const other = model.score(states[contexts[node]], words[node], next);
    states[node] = next.state;
    probabilities[node] = Math.min(0, Math.log10((1 - weight) * 10 ** probabilities[node] + weight * 10 ** other));
  }
  return renormalize({ ...general, probabilities, backoffs: new Float32Array(words.length) });
}
