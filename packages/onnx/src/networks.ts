import { Cache, LahjaError, type Normalizer } from '@lahja/core';
import { batchesByLength } from './batches';
import { Encoder, MOST_LETTERS, type Sentence } from './encoder';
import { Graph } from './graph';
import type { NeuralModel } from './model-file';
import { spellingOf } from './names';
import type { Runtime } from './runtime';

/** How many distinct words keep their encoding. */
const CACHED_WORDS = 50_000;

interface Word {
  spelling: string;
  /** What the word graph made of its letters and vectors, once it has run. */
  encoding?: Float32Array;
}

/** Hears a sentence's scores: from `offset` on, a row for each candidate with a column for each network. */
export type ScoreSink<Item> = (sentence: Item, scores: Float32Array, offset: number) => void;

/** A model's two graphs. One call runs at a time. */
export class Networks {
  private readonly model: NeuralModel;
  private readonly encoder: Encoder;
  private readonly wordGraph: Graph;
  private readonly sentenceGraph: Graph;
  private readonly words = new Cache<Word>(CACHED_WORDS, (spelling) => ({ spelling, encoding: undefined }));

  private constructor(model: NeuralModel, wordGraph: Graph, sentenceGraph: Graph, normalizer?: Normalizer) {
    this.model = model;
    this.encoder = new Encoder(model.vocabulary, model.mapped ? normalizer : undefined);
    this.wordGraph = wordGraph;
    this.sentenceGraph = sentenceGraph;
  }

  static async open(model: NeuralModel, runtime: Runtime, normalizer?: Normalizer): Promise<Networks> {
    const wordGraph = await Graph.open(runtime, model.wordGraph);
    try {
      return new Networks(model, wordGraph, await Graph.open(runtime, model.sentenceGraph), normalizer);
    } catch (error) {
      await wordGraph.release();
      throw error;
    }
  }

  /** Scores the candidates of some sentences, in batches of like length. */
  async score<Item extends Sentence>(sentences: readonly Item[], sink: ScoreSink<Item>): Promise<void> {
    const batches = batchesByLength(sentences, ({ tokens }) => tokens.length);
    const words = batches.map((batch) => this.wordsOf(batch));
    await this.encodeNew(words);
    for (const [at, batch] of batches.entries()) await this.scoreBatch(batch, words[at], sink);
  }

  async release(): Promise<void> {
    await Promise.all([this.wordGraph.release(), this.sentenceGraph.release()]);
  }

  private wordsOf(sentences: readonly Sentence[]): Word[] {
    const words: Word[] = [];
    for (const { tokens } of sentences) {
      for (const token of tokens) words.push(this.words.get(spellingOf(token, this.model.spelling)));
    }
    return words;
  }

  /** Encodes the new words of all batches together, since each run of a graph has a cost of its own. */
  private async encodeNew(batches: readonly Word[][]): Promise<void> {
    const fresh = new Set<Word>();
    for (const words of batches) for (const word of words) if (word.encoding === undefined) fresh.add(word);
    for (const batch of batchesByLength([...fresh], ({ spelling }) => Math.min(spelling.length, MOST_LETTERS))) {
      const { letters, width, lengths, vectors } = this.encoder.encodeWords(batch.map(({ spelling }) => spelling));
      const output = await this.wordGraph.run({
        letters: [letters, [batch.length, width]],
        lengths: [lengths],
        vectors: [vectors],
      });
      const size = output.length / batch.length;
      // Copies, so that one cached word does not keep its whole batch alive.
      batch.forEach((word, at) => (word.encoding = output.slice(at * size, (at + 1) * size)));
    }
  }

  private async scoreBatch<Item extends Sentence>(batch: Item[], words: Word[], sink: ScoreSink<Item>): Promise<void> {
    const mesh = this.encoder.encodeMesh(batch);
    const heads = this.model.vocabulary.heads.length;
    const steps = Math.max(...mesh.lengths);
    const size = words[0].encoding!.length;
    // LSTMs take a step of every sentence at once, so a token's place is its step, then its sentence.
    const grid = new Float32Array(steps * batch.length * size);
    const places = new Int32Array(mesh.bundles.length);
    const firsts: number[] = [];
    for (let sentence = 0, token = 0, candidate = 0; sentence < batch.length; sentence++) {
      firsts.push(candidate);
      for (let step = 0; step < mesh.lengths[sentence]; step++, token++) {
        const place = step * batch.length + sentence;
        grid.set(words[token].encoding!, place * size);
        for (let left = mesh.counts[token]; left > 0; left--) places[candidate++] = place;
      }
    }
    const scores = await this.sentenceGraph.run({
      words: [grid, [steps, batch.length, size]],
      lengths: [mesh.lengths],
      dialects: [mesh.dialects],
      places: [places],
      tags: [mesh.tags, [mesh.tags.length / heads, heads]],
      bundles: [mesh.bundles],
      lemmas: [mesh.lemmas],
      forms: [mesh.forms],
      priors: [mesh.priors],
      probabilities: [mesh.probabilities],
    });
    const columns = scores.length / places.length;
    if (Object.values(this.model.ranker).some((weights) => weights.length !== columns + 1)) {
      throw new LahjaError('bad-pack', "The neural model's networks do not fit its ranker. Install or train it again.");
    }
    batch.forEach((sentence, at) => sink(sentence, scores, firsts[at] * columns));
  }
}
