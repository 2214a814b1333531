export { countCorpus, type CountedWord } from './corpus-features';
export * from './examples';
export { FastTagger, type FastWord } from './fast-tagger';
export * from './frequencies';
export { frequencyKeys } from './frequency-keys';
export * from './identify';
export * from './random';
export * from './trainer';
export * from './weights';
