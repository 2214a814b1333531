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
  Rewrite,
  Segmentation,
  SegmentOptions,
  TextFunction,
  TextOptions,
} from '@lahja/engine';
export * from './functions';
export { load, type DataOptions, type LoadOptions } from './load';
export type { Dialect } from './shipped';
