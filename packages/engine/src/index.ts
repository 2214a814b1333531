export { createLahja, type EngineOptions } from './engine';
export type * from './instance';
export { Resources, type LoadProgress } from './resources';
export type * from './results';
