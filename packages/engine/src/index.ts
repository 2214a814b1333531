export { createLahja, type EngineOptions, type Lahja, type LahjaInfo } from './engine';
export { Resources, type LoadProgress } from './resources';
export type * from './results';
