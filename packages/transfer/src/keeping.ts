import { withNotes, type Notes } from './notes';
import type { Position } from './positions';
import type { Standard } from './standard';
import type { Note } from './weights';
import { NOMINALS } from './word';

/** A function word has a weight of its own for staying, since some are far likelier than others to mean what they do in MSA. */
export function notesForWord({ letters, readings }: Position, weights: Notes): Note[] {
  const pos = readings[0]?.candidate.stem.lexeme.pos ?? 'noun';
  return pos === 'verb' || NOMINALS.has(pos) ? [] : [weights.scaled(`keep ${letters}`, 1)];
}

/** A homograph is a standard word only by chance, as مش "not" is مَشَّ "he sucked". */
function featureFor({ letters, readings }: Position, standard: Standard): string {
  const best = readings[0]?.candidate;
  if (best === undefined || best.source === 'guess' || best.stem.lexeme.pos === 'noun_prop') return 'keep-name';
  if (!standard.has(letters)) return 'keep-dialect';
  const { key, pos } = best.stem.lexeme;
  const alike = (other: string): boolean =>
    other === pos || (other !== 'verb' && pos !== 'verb' && NOMINALS.has(other) === NOMINALS.has(pos));
  return standard.lexemes(key).some((it) => alike(it.pos)) ? 'keep-standard' : 'keep-homograph';
}

/** The reasons for the weight of leaving a word as it was typed. One that was not selected needs none. */
export function notesForKeeping(position: Position, standard: Standard, weights: Notes): readonly Note[] {
  return position.selected
    ? withNotes([weights.shared(featureFor(position, standard))], notesForWord(position, weights))
    : [];
}
