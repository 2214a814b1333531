export { compileLexicon, type PackSource, type SourceManifest, type TableKind } from './compile/compile';
export { readRows, Row, type TableFile } from './tables/rows';
