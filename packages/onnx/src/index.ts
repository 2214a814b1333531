export { Encoder, type EncodedWords, type Mesh, type Sentence } from './encoder';
export { loadReranker, type LoadRerankerOptions } from './load';
export * from './model-file';
export { formKey, lemmaKey, spellingOf, tagsOf, type Spelling } from './names';
export { LEAST_PROBABILITY } from './ranker';
export { NeuralReranker, type RerankerOptions } from './reranker';
export type { RuntimeName, RuntimeOptions } from './runtime';
export { WINDOW } from './windows';
