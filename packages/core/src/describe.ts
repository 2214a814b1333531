import { FEATURES, FEATURE_NAMES, isClitic, PARTS_OF_SPEECH, type FeatureName } from './features';
import type { Analysis } from './types';

/**
 * Puts an analysis's part of speech and features in plain English.
 *
 * @example
 * describe(token); // 'noun, feminine, singular, definite; with "and", "the"'
 */
export function describe({ pos, features }: Pick<Analysis, 'pos' | 'features'>): string {
  const meaning = (name: FeatureName): string =>
    (FEATURES[name] as Record<string, string>)[features[name]!] ?? `${name}:${features[name]}`;
  const present = FEATURE_NAMES.filter((name) => features[name] !== undefined);
  const inflection = [PARTS_OF_SPEECH[pos] ?? pos, ...present.filter((name) => !isClitic(name)).map(meaning)];
  const clitics = present.filter(isClitic).map(meaning);
  return inflection.join(', ') + (clitics.length > 0 ? `; with ${clitics.join(', ')}` : '');
}
