export { describe, fromBuckwalter, LahjaError, toBuckwalter, tokenize, transliterate } from '@lahja/core';
export type {
  Analysis,
  AnalyzedToken,
  Edit,
  ErrorCode,
  Features,
  GenerationFeatures,
  PartOfSpeech,
  RankedAnalysis,
  Scheme,
  Segment,
  Source,
  Span,
  Token,
  TokenKind,
  TranslateOptions,
  Translation,
} from '@lahja/core';
export type {
  Analyses,
  DisambiguateOptions,
  Disambiguation,
  Identification,
  Lahja,
  LahjaInfo,
  LoadProgress,
  Rewrite,
  Segmentation,
  SegmentOptions,
  TextFunction,
  TextOptions,
} from '@lahja/engine';
export type { BuildOptions, BuildProgress, CorpusFile } from './build';
export * from './functions';
export { load, type DataOptions, type Dictionary, type DictionaryWord, type LoadOptions } from './load';
export type { PackReference, UserPack } from './open-pack';
export type { Dialect } from './shipped';
