export { fromBuckwalterTags } from './buckwalter-tags';
export { checkCorpus, type CorpusCheck } from './check';
export { LAYERS } from './corpus';
export type { Corpus, CorpusOptions, CorpusWord, DictionaryEntry, Layer, Problem } from './corpus';
export { toLabel } from './label';
export { inspectCorpus, readCorpus } from './read';
export { fromUnimorph, isUnimorph, UNIMORPH_FEATURE } from './unimorph';
