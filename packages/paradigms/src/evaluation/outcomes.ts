import { stripMarks, type AnalyzedToken, type Token } from '@lahja/core';
import type { Corpus } from '../corpus/corpus';
import type { Outcome } from './scorer';

/** What is scored: a loaded Lahja, or anything with these two of its methods. */
export interface System {
  analyze(text: string, options: { pretokenized: true }): Promise<{ tokens: AnalyzedToken[] }>;
  disambiguate(text: string, options: { pretokenized: true }): Promise<{ tokens: Token[] }>;
}

/** Runs a system over a corpus, a sentence at a time, and pairs what it says of each word with the word's labels. */
export async function* outcomesOf(system: System, { kind, sentences }: Corpus): AsyncIterable<Outcome> {
  for (const words of sentences) {
    // UniMorph's forms come with the vowels that the system is to find.
    const typed = words.map(({ word }) => (kind === 'forms' ? stripMarks(word) : word).replace(/\s/g, ''));
    const text = typed.join(' ');
    const analyzed = await system.analyze(text, { pretokenized: true });
    const { tokens } = await system.disambiguate(text, { pretokenized: true });
    let [at, end] = [0, -1];
    for (const [index, gold] of words.entries()) {
      end += typed[index].length + 1;
      const first = at;
      while (at < tokens.length && tokens[at].start < end) at++;
      if (at > first) yield { gold, analyses: analyzed.tokens[first].analyses, chosen: tokens[first] };
    }
  }
}
