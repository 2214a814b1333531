import { layerLexicons, Lexicon, LexiconAnalyzer, stripMarks, writeLexicon, type Candidate } from '@lahja/core';
import { compileLexicon, cutLike, type CorpusWord, type Form, type Induction } from '@lahja/paradigms';
import {
  countCorpus,
  entriesOf,
  FastTagger,
  toWeights,
  trainWeights,
  type Example,
  type FastWord,
  type Weights,
} from '@lahja/tagger';
import type { Bases } from './bases';
import { examplesOf } from './examples';

/** Reports a step of the build, and lets the caller stop it. */
export type Step = (name: string, done?: number, total?: number) => Promise<void>;

/**
 * A lexicon knows every word of its own corpus, so a model trained on both would never meet an unseen form. The corpus
 * is cut into this many parts, and each is read with the lexicon and the counts of the others.
 */
const PARTS = 2;
const EPOCHS = 2;
const RATE = 0.15;
const DECAY = 0.02;

/** The end of the corpus is kept back, to choose how far the learned weights are to be trusted. */
const TUNING_SHARE = 0.1;
const SCALES = [0.5, 0.8, 1.1];

/** No word counts as less likely than this, so that a few slips in the corpus do not decide the tuning. */
const LEAST_SHARE = 1e-3;

/** With fewer sentences, the counts and the bases' weights rank alone. */
const LEAST_SENTENCES = 20;
const LEAST_SALIENCY = 0.0005;

type Entries = Map<number, number>;

function countsOf(forms: readonly Form[], bases: Bases): Entries {
  const words = forms.map(({ word, lemma, pos, pieces, count }) => {
    const [proclitic, prefix, stem] = cutLike(word, pieces.map(stripMarks));
    const stemStart = proclitic.length + prefix.length;
    return { letters: word, stemStart, stemEnd: stemStart + stem.length, lemma, pos, count };
  });
  return countCorpus(words, bases.names[0]);
}

function addTo(sum: Entries, entries: Iterable<[number, number]>, scale = 1): Entries {
  for (const [key, value] of entries) sum.set(key, (sum.get(key) ?? 0) + value * scale);
  return sum;
}

/** How likely a model finds the right readings of some sentences, as a logarithm. */
function likelihood(examples: readonly Example[], tagger: FastTagger): number {
  const known = new Map<readonly Candidate[], FastWord>();
  let sum = 0;
  for (const { dialect, words } of examples) {
    const scored = words.map(({ letters, candidates }) => {
      if (!known.has(candidates)) known.set(candidates, tagger.score(letters, candidates, dialect));
      return known.get(candidates)!;
    });
    tagger.rank(scored, dialect).forEach((row, at) => {
      const { right } = words[at];
      const { candidates, probabilities } = scored[at];
      const shares = candidates.map((it, index) => (right.includes(it) ? (row[index] ?? probabilities[index]) : 0));
      if (right.length > 0) sum += Math.log(shares.reduce((a, b) => a + b, LEAST_SHARE));
    });
  }
  return sum;
}

/** Trains a pack's `fast` model, as weights to add to those of its nearest base. */
export async function trainModel(
  induction: Induction,
  forms: readonly Form[],
  sentences: readonly CorpusWord[][],
  bases: Bases,
  step: Step,
): Promise<Entries> {
  const counts = countsOf(forms, bases);
  if (sentences.length < LEAST_SENTENCES) return counts;
  const inherited = await bases.weights();
  const starts = new Map<string, Weights[]>();
  let examples: Example[] = [];
  for (let part = 0; part < PARTS; part++) {
    await step('reading held-out parts', part, PARTS);
    const own = sentences.slice((sentences.length * part) / PARTS, (sentences.length * (part + 1)) / PARTS);
    const source = induction.source(new Set(own.flat()));
    const lexicon = new Lexicon(`part ${part}`, writeLexicon(compileLexicon(source, bases.lexicons)));
    const analyzer = new LexiconAnalyzer(layerLexicons([lexicon], bases.lexicons));
    starts.set(lexicon.name, [...inherited, toWeights(countsOf(source.forms, bases))]);
    examples = examples.concat(examplesOf(own, analyzer, induction));
  }

  const train = (some: Example[], from: Weights[], epochs: number, rate: number): Entries => {
    const start = (part: string): Weights[] => [...starts.get(part)!, ...from];
    const { shared, byDialect } = trainWeights(some, {
      start,
      epochs,
      rate,
      decay: DECAY,
      leastSaliency: LEAST_SALIENCY,
    });
    for (const own of byDialect.values()) addTo(shared, own, 1 / PARTS);
    return shared;
  };
  await step('training the model');
  const cut = Math.floor(examples.length * (1 - TUNING_SHARE));
  const tuning = examples.slice(cut);
  const learned = toWeights(train(examples.slice(0, cut), [], EPOCHS, RATE));

  await step('tuning it on a tenth of the corpus');
  const [{ weights }] = SCALES.map((scale) => ({ ...learned, values: learned.values.map((value) => value * scale) }))
    .map((it) => ({ weights: it, fit: likelihood(tuning, new FastTagger((part) => [...starts.get(part)!, it])) }))
    .sort((a, b) => b.fit - a.fit);
  // As in the paper, the tuning set then joins the rest.
  return addTo(addTo(counts, entriesOf(weights)), train(tuning, [weights], 1, RATE / 4));
}
