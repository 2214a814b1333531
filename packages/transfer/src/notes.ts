import type { Note } from './weights';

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
