export { createLahja, type EngineOptions, type Lahja, type LahjaInfo } from './engine';
export { checkOptions, type OptionRule } from './options';
export { Resources } from './resources';
export type * from './results';
