// Trains the layer that follows QCRI's segments and tags. With --folds N, it cross-validates and writes nothing.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cleanWord, foldLetters, spellSegments } from '@lahja/core';
import { Segmenter, trainSegmenter, writeSegmenter, type SegmentedSentence } from '@lahja/tagger';
import { packageFolder } from './folders';
import { labelledCorpora, readQcri } from './model/corpora';
import { rankHeldOut } from './model/held-out';
import { DIALECTS, STANDARD } from './model/shipped';

/** Chosen by `--folds 5`. Weights of less saliency change almost no choice, and would be most of the file. */
const OPTIONS = { leastSaliency: 0.006, epochs: 8, rate: 0.1 };

/** The held-out taggers learn from the corpora that have parts of speech. The rest would triple the time. */
const TAGGED = ['shami', 'ud-madar', 'model-labelled'];

const { values } = parseArgs({
  options: { data: { type: 'string', default: '../shared/data/open' }, folds: { type: 'string' } },
});
const corpora = labelledCorpora(
  values.data,
  DIALECTS.filter((it) => it !== STANDARD),
);
const segmented = corpora.filter(({ name }) => name === 'qcri');
const others = corpora.filter(
  ({ name, dialect }) => TAGGED.includes(name) && segmented.some((it) => it.dialect === dialect),
);
// The taggers learn our labels for function words, and the segmenter the corpus's own.
const labels = segmented.flatMap(({ dialect }) => readQcri(values.data, dialect));
const sentences = rankHeldOut(segmented, others).map(({ dialect, words }, index) => ({
  dialect,
  words: words.map((word, at) => ({ ...word, farasa: labels[index][at].farasa })),
}));

if (values.folds === undefined) {
  const bytes = writeSegmenter(trainSegmenter(sentences, OPTIONS));
  writeFileSync(join(packageFolder('models'), 'data', 'segmenter.bin'), bytes);
  console.error(`segmenter.bin: ${bytes.length} bytes, from ${sentences.length} sentences`);
} else crossValidate(sentences, Number(values.folds));

/** Prints each dialect's share of Arabic words with the right segments, and with the right tags. */
function crossValidate(all: readonly SegmentedSentence[], folds: number): void {
  const plain = (texts: string[]): string => foldLetters(texts.map((text) => cleanWord(text).letters).join('+'));
  const marks = Array.from({ length: folds }, (_, fold) => {
    const segmenter = new Segmenter(
      trainSegmenter(
        all.filter((_, at) => at % folds !== fold),
        OPTIONS,
      ),
    );
    return all
      .filter((_, at) => at % folds === fold)
      .flatMap(({ dialect, words }) =>
        segmenter.split(words, [dialect]).flatMap((split, at) => {
          if (split === undefined) return [];
          const { word, farasa } = words[at];
          const segments = spellSegments(split, word.letters, 'farasa');
          const seg = plain(segments.map(({ text }) => text)) === plain(farasa!.segments.split('+'));
          return [{ dialect, seg, tags: segments.map(({ tag }) => tag).join('+') === farasa!.tags }];
        }),
      );
  }).flat();
  for (const { dialect } of segmented) {
    const own = marks.filter((mark) => mark.dialect === dialect);
    const share = (figure: 'seg' | 'tags'): string =>
      ((100 * own.filter((mark) => mark[figure]).length) / own.length).toFixed(1);
    console.log(`${dialect}: seg ${share('seg')}, tags ${share('tags')}, of ${own.length} words`);
  }
}
