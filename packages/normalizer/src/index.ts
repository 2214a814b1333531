export type { Suggestion } from './assist';
export { countWords, frequentWords, type VocabularyLimits } from './count-words';
export type { WeightedEdit } from './edit-weights';
export { learnSpellings, type LearnOptions } from './learn';
export { EmbeddingNormalizer } from './normalizer';
export { plainWords } from './plain-words';
export { readVectors, type ReadVectorsOptions, type WordVectors } from './read-vectors';
export { writeSpellings, type Spellings } from './spellings';
export { wordMapper } from './word-mapper';
