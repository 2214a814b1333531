import { openRuntime } from '#onnx-runtime';
import { LahjaError, type Normalizer, type Reading, type ReadToken, type Reranker } from '@lahja/core';
import type { Sentence } from './encoder';
import type { NeuralModel } from './model-file';
import { Networks } from './networks';
import { combine } from './ranker';
import type { RuntimeName, RuntimeOptions } from './runtime';
import { windowsOf } from './windows';

export interface RerankerOptions extends RuntimeOptions {
  /** Finds the vectors of misspelled words. */
  normalizer?: Normalizer;
}

/** A window of a sentence, which decides its tokens from `first` up to `last`. */
interface Job extends Sentence {
  first: number;
  last: number;
}

/**
 * The `neural` model: it reranks the candidates that the first model left in the running.
 *
 * @example
 * const reranker = await NeuralReranker.open(readNeuralModel(bytes));
 * const lahja = await createLahja({ packs, reranker: async () => reranker });
 */
export class NeuralReranker implements Reranker {
  readonly model = 'neural';
  readonly runtime: RuntimeName;
  private readonly ranker: NeuralModel['ranker'];
  private readonly networks: Networks;
  /** The round that has not started yet, which new calls join. */
  private next: { jobs: Job[]; done: Promise<void> } | undefined;
  /** Settles when every round so far has ended. */
  private idle: Promise<unknown> = Promise.resolve();
  private disposed = false;

  private constructor(ranker: NeuralModel['ranker'], networks: Networks, runtime: RuntimeName) {
    this.ranker = ranker;
    this.networks = networks;
    this.runtime = runtime;
  }

  static async open(model: NeuralModel, options: RerankerOptions = {}): Promise<NeuralReranker> {
    const runtime = await openRuntime(options);
    return new NeuralReranker(model.ranker, await Networks.open(model, runtime, options.normalizer), runtime.name);
  }

  async rerank({ tokens, sentences }: Pick<Reading, 'tokens' | 'sentences'>): Promise<void> {
    if (this.disposed) throw new LahjaError('bad-input', 'This model was disposed. Load another.');
    const jobs = sentences.flatMap(({ dialect, first, last }) => this.jobsOf(dialect, tokens.slice(first, last)));
    if (jobs.length === 0) return;
    const round = (this.next ??= this.schedule());
    for (const job of jobs) round.jobs.push(job);
    return round.done;
  }

  /** Frees the networks, once the calls under way have ended. */
  dispose(): void {
    if (!this.disposed) this.idle = this.idle.then(() => this.networks.release()).catch(() => undefined);
    this.disposed = true;
  }

  private jobsOf(dialect: string, tokens: readonly ReadToken[]): Job[] {
    checkDialects(this.ranker, [dialect]);
    return windowsOf(tokens.length)
      .filter(({ first, last }) => tokens.slice(first, last).some(({ probabilities }) => probabilities.length > 1))
      .map(({ start, end, first, last }) => ({
        dialect,
        tokens: tokens.slice(start, end),
        first: first - start,
        last: last - start,
      }));
  }

  private schedule(): NonNullable<NeuralReranker['next']> {
    const jobs: Job[] = [];
    const done = this.idle.then(() => {
      this.next = undefined;
      return this.run(jobs);
    });
    this.idle = done.catch(() => undefined);
    return { jobs, done };
  }

  private async run(jobs: readonly Job[]): Promise<void> {
    const changes: [ReadToken, number[]][] = [];
    await this.networks.score(jobs, ({ dialect, tokens, first, last }, scores, offset) => {
      const weights = this.ranker[dialect];
      for (let at = 0; at < last; at++) {
        const count = tokens[at].probabilities.length;
        if (at >= first && count > 1) changes.push([tokens[at], combine(tokens[at], weights, scores, offset)]);
        offset += count * (weights.length - 1);
      }
    });
    // Only now, since windows overlap and each must see the first model's probabilities.
    for (const [token, probabilities] of changes) {
      token.probabilities = probabilities;
      token.best = probabilities.indexOf(Math.max(...probabilities));
    }
  }
}

/** Throws unless a model was trained for each of some dialects. */
export function checkDialects(ranker: NeuralModel['ranker'], dialects: readonly string[]): void {
  const missing = dialects.find((dialect) => !Object.hasOwn(ranker, dialect));
  if (missing === undefined) return;
  throw new LahjaError(
    'bad-pack',
    `Expected a neural model for pack "${missing}", but the one at hand is for ${Object.keys(ranker).join(', ')}. ` +
      'Use the model "fast", or train one for the pack as docs/neural.md shows.',
  );
}
