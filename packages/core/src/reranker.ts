import type { Reading } from './reading';

/** A second, slower model that improves on the tagger's choices. */
export interface Reranker {
  readonly model: string;
  readonly runtime: string;
  /** Gives the reading's tokens new `probabilities` and a new `best`. Calls may overlap. */
  rerank(reading: Reading): Promise<void>;
  dispose(): void;
}
