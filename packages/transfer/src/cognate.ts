import { SHADDA, type Lexeme } from '@lahja/core';
import type { Standard } from './standard';
import { areApart } from './tables/dictionary';
import type { Cognate } from './tables/tables';

/** The standard lexeme that is most like a dialect's, among those with its letters, else with a respelling of them. */
export function cognateOf(lexeme: Lexeme, respellings: readonly Cognate[], standard: Standard): Lexeme | undefined {
  const { lemma, pos, key, replaces, root } = lexeme;
  const respelled = respellings
    .filter((it) => it.pos.includes(pos) && it.pattern.test(key))
    .map((it) => key.replace(it.pattern, it.replacement));
  const doubled = lemma.includes(SHADDA);
  const likeness = (other: Lexeme): number =>
    8 * Number(other.hash === replaces) +
    4 * Number(other.pos === pos) +
    2 * Number(other.root === root) +
    Number(other.lemma.includes(SHADDA) === doubled);
  for (const letters of [key, ...respelled]) {
    const fitting = standard.lexemes(letters).filter((it) => !areApart(it.pos, pos));
    if (fitting.length > 0) return fitting.reduce((best, it) => (likeness(it) > likeness(best) ? it : best));
  }
  return undefined;
}
