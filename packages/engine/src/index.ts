export { createLahja, type EngineOptions, type Lahja, type LahjaInfo } from './engine';
export { Resources } from './resources';
export type * from './results';
