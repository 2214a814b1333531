export { readSegmenter, writeSegmenter, type SegmenterModel } from './model';
export { openSegmenter, Segmenter } from './segmenter';
export { trainSegmenter, type SegmentedSentence, type SegmenterOptions } from './trainer';
