export * from './examples';
export { FastTagger, type FastWord } from './fast-tagger';
export * from './frequencies';
export { frequencyKeys } from './frequency-keys';
export * from './parameters';
export * from './random';
export * from './trainer';
export * from './weights';
