export { Lattices } from './lattices';
export type { Arc } from './stretches';
export { fitOf } from './tables/dictionary';
export { phraseKey } from './tables/phrases';
export { readTransferSection, writeTransferSection } from './tables/section';
export { readTables, type Tables } from './tables/tables';
export { loadTranslator } from './translator';
export type { Note } from './weights';
