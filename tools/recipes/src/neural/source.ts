import { splitSentences, tokenize, type Analyzer } from '@lahja/core';
import type { Example, FastTagger } from '@lahja/tagger';
import type { LabelledCorpus, Sentence } from '../model/corpora';

/** A `fast` model that has seen only a part of the labelled text. */
export interface FirstModel {
  tagger: FastTagger;
  analyzer(dialect: string): Analyzer;
  /** A labelled corpus with its candidates. */
  examples(corpus: LabelledCorpus): Example[];
}

export interface RawText {
  dialect: string;
  sentences: Sentence[];
}

/** What the networks are trained for: the shipped dialects, or a pack of your own. */
export interface Source {
  corpora: LabelledCorpus[];
  raw(words: number): Iterable<RawText>;
  /** Trains `fast` on some of the corpora's sentences. `name` tells one such part from another. */
  fit(corpora: readonly LabelledCorpus[], name: string): Promise<FirstModel>;
}

/** The sentences of some lines, until they have this many words. Repeated lines count once. */
export function rawSentences(lines: Iterable<string>, words: number): Sentence[] {
  const sentences: Sentence[] = [];
  let count = 0;
  for (const line of new Set(lines)) {
    if (count >= words) break;
    const tokens = tokenize(line);
    for (const { first, last } of splitSentences(line, tokens, {})) {
      const own = tokens.slice(first, last);
      const length = own.filter(({ kind }) => kind === 'word').length;
      if (length < 2) continue;
      sentences.push(own.map(({ text }) => ({ word: text })));
      count += length;
    }
  }
  return sentences;
}
