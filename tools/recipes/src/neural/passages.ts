import type { Candidate, ReadToken } from '@lahja/core';
import type { Sentence } from '@lahja/onnx';
import { toExamples, type Example, type FastTagger, type FastWord } from '@lahja/tagger';
import type { LabelledCorpus } from '../model/corpora';
import type { DataSettings } from './settings';
import type { Source } from './source';

/** What a passage is for, in the order that the trainer numbers them. */
export const ROLES = ['labelled', 'held-out', 'raw'] as const;

export interface LabelledToken extends ReadToken {
  /** The candidates that agree with its labels. */
  right: readonly Candidate[];
}

/** A sentence as the networks meet it: read by a `fast` model that never saw its labels. */
export interface Passage extends Sentence {
  tokens: LabelledToken[];
  role: (typeof ROLES)[number];
  corpus: string;
  weight: number;
}

/** Neighbouring sentences share their rare words, so a corpus is dealt out in this many runs. */
const RUNS = 64;

/** One run in so many is held out from all training, to tune the ranker on. */
const HELD_OUT_EVERY = 8;

/** Reads the labelled and the raw text. The shipped `fast` has seen the labels, so the folds get models of their own. */
export async function readPassages(source: Source, { folds, rawWords }: DataSettings): Promise<Passage[]> {
  const part = (keeps: (run: number) => boolean): LabelledCorpus[] =>
    source.corpora.map(({ sentences, ...rest }) => ({
      ...rest,
      sentences: sentences.filter((_, at) => keeps(Math.floor((at * RUNS) / Math.max(sentences.length, RUNS)))),
    }));
  const isHeldOut = (run: number): boolean => run % HELD_OUT_EVERY === 3;
  const passages: Passage[][] = [];
  for (let fold = 0; fold < folds; fold++) {
    console.error(`Training fast without fold ${fold + 1} of ${folds}`);
    const others = part((run) => !isHeldOut(run) && run % folds !== fold);
    const { tagger, examples } = await source.fit(others, `fold-${fold + 1}-of-${folds}`);
    for (const corpus of part((run) => !isHeldOut(run) && run % folds === fold)) {
      passages.push(read(examples(corpus), tagger, 'labelled', corpus.name));
    }
  }
  console.error('Training fast without the held-out part');
  const training = part((run) => !isHeldOut(run));
  const { tagger, examples, analyzer } = await source.fit(training, 'training');
  for (const corpus of part(isHeldOut)) passages.push(read(examples(corpus), tagger, 'held-out', corpus.name));
  for (const { dialect, sentences } of source.raw(rawWords)) {
    console.error(`Reading ${sentences.length} raw sentences of ${dialect}`);
    passages.push(read(toExamples(sentences, analyzer(dialect)), tagger, 'raw', 'raw'));
  }
  return passages.flat();
}

const NO_TOKEN: ReadToken['token'] = { text: '', start: 0, end: 0, kind: 'word' };

function read(examples: readonly Example[], tagger: FastTagger, role: Passage['role'], corpus: string): Passage[] {
  const scored = new Map<readonly Candidate[], FastWord>();
  return examples
    .filter(({ words }) => words.length > 0)
    .map(({ dialect, weight, words }) => {
      const sentence = words.map(({ letters, candidates }) => {
        if (!scored.has(candidates)) scored.set(candidates, tagger.score(letters, candidates, dialect));
        return scored.get(candidates)!;
      });
      const tokens = tagger.rank(sentence, dialect).map((probabilities, at) => ({
        token: NO_TOKEN,
        word: sentence[at],
        probabilities,
        best: probabilities.indexOf(Math.max(...probabilities)),
        right: words[at].right,
      }));
      return { dialect, tokens, role, corpus, weight };
    });
}
