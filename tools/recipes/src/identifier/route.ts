import type { DialectIdentifier } from '@lahja/core';
import { arabicWords } from './words';

/** The likeliest dialect, if it has at least the share `least` of all the weight. */
export function surestDialect(weights: [dialect: string, weight: number][], least: number): string | undefined {
  const sum = weights.reduce((total, [, weight]) => total + weight, 0);
  const [dialect, weight] = weights.reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return weight >= least * sum ? dialect : undefined;
}

/** Sorts lines by dialect, leaving out those whose likeliest dialect has a probability under `least`. */
export function routeLines(identifier: DialectIdentifier, lines: Iterable<string>, least = 0.7): Map<string, string[]> {
  const routed = new Map<string, string[]>();
  for (const line of lines) {
    const dialect = surestDialect(Object.entries(identifier.probabilities(arabicWords(line))), least);
    if (dialect === undefined) continue;
    if (!routed.has(dialect)) routed.set(dialect, []);
    routed.get(dialect)!.push(line);
  }
  return routed;
}
