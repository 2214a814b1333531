import { Weights, type Note } from './weights';

/**
 * Weights that make no new note for each word. V8 sees that the first notes live long, as the rules' do, and from then
 * on makes all of `note`'s in the old heap, where they pile up as garbage.
 */
export class Notes extends Weights {
  private readonly made = new Map<string, Note>();

  /** The one note of a feature that is present. The features must be few. */
  shared(feature: string): Note {
    let note = this.made.get(feature);
    if (note === undefined) this.made.set(feature, (note = this.note(feature)));
    return note;
  }

  /** A short-lived note of a feature that has a value. */
  scaled(feature: string, value: number): Note {
    return { feature, value, weight: this.of(feature) * value };
  }
}

// Lists of notes are made for every item, and one made by spreading takes room for sixteen more.

export function withNote(notes: readonly Note[], note: Note): Note[] {
  const all = new Array<Note>(notes.length + 1);
  for (let at = 0; at < notes.length; at++) all[at] = notes[at];
  all[notes.length] = note;
  return all;
}

export function withNotes(notes: readonly Note[], more: readonly Note[]): readonly Note[] {
  if (more.length === 0) return notes;
  const all = new Array<Note>(notes.length + more.length);
  for (let at = 0; at < notes.length; at++) all[at] = notes[at];
  for (let at = 0; at < more.length; at++) all[notes.length + at] = more[at];
  return all;
}
