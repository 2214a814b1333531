export type { AlmorDatabase, AlmorEntry } from './database';
export { toAlmor } from './export';
export { fromAlmor, type ImportedAlmor } from './import';
export { readAlmor } from './read';
