import { addForms, FORM_KEYS, type Lexeme } from './lexeme';
import { letters } from './spelling';

/** Lexemes merged from several sources: one for each lemma and part of speech. */
export class Lexicon {
  private readonly byLetters = new Map<string, Lexeme[]>();

  /** Adds a lexeme, or merges its facts into the one already there. */
  add(lexeme: Lexeme): void {
    const known = this.find(lexeme.lemma, lexeme.pos);
    if (known) return mergeFacts(known, lexeme);
    const key = letters(lexeme.lemma);
    this.byLetters.set(key, [...(this.byLetters.get(key) ?? []), lexeme]);
  }

  remove(lexeme: Lexeme): void {
    const others = this.spelled(lexeme.lemma).filter((other) => other !== lexeme);
    this.byLetters.set(letters(lexeme.lemma), others);
  }

  find(lemma: string, pos: string): Lexeme | undefined {
    return this.vowelled(lemma).find((lexeme) => lexeme.pos === pos);
  }

  /** The lexemes with this lemma, of any part of speech. */
  vowelled(lemma: string): Lexeme[] {
    return this.spelled(lemma).filter((lexeme) => lexeme.lemma === lemma);
  }

  /** The lexemes with this word's letters, whatever their vowels and initial hamza. */
  spelled(word: string): Lexeme[] {
    return this.byLetters.get(letters(word)) ?? [];
  }

  all(): Lexeme[] {
    return [...this.byLetters.values()].flat();
  }
}

export function mergeFacts(into: Lexeme, from: Lexeme): void {
  into.root ||= from.root;
  into.glosses = [...into.glosses, ...from.glosses];
  for (const key of FORM_KEYS) addForms(into, key, ...(from.forms[key] ?? []));
}
