import { SHADDA, type Lexeme } from '@lahja/core';
import type { Standard } from './standard';
import { areApart } from './tables/dictionary';
import type { Cognate } from './tables/tables';

/** The standard lexeme that is most like a dialect's, among those with its letters, else with a respelling of them. */
export function cognateOf(lexeme: Lexeme, respellings: readonly Cognate[], standard: Standard): Lexeme | undefined {
  const { lemma, pos, key, replaces, root } = lexeme;
  const doubled = lemma.includes(SHADDA);
  const likeness = (other: Lexeme): number =>
    8 * Number(other.hash === replaces) +
    4 * Number(other.pos === pos) +
    2 * Number(other.root === root) +
    Number(other.lemma.includes(SHADDA) === doubled);
  const likest = (letters: string): Lexeme | undefined => {
    const fitting = standard.lexemes(letters).filter((it) => !areApart(it.pos, pos));
    return fitting.length > 1 ? fitting.reduce((best, it) => (likeness(it) > likeness(best) ? it : best)) : fitting[0];
  };
  let found = likest(key);
  for (const { pos: poses, pattern, replacement } of respellings) {
    if (found === undefined && poses.includes(pos) && pattern.test(key))
      found = likest(key.replace(pattern, replacement));
  }
  return found;
}
