import { readFileSync } from 'node:fs';
import { readRows } from '@lahja/core';
import { shuffled } from '@lahja/tagger';
import { readWrittenTables, tablePath } from '../lexicon/pack-tables';
import { readText, readTsv } from '../lexicon/sources/files';
import { labelledCorpora } from '../model/corpora';
import type { PackName } from '../sources';

/** Lines from one source. */
export interface Corpus {
  /** The source's label, if it has one. */
  dialect?: PackName;
  lines: string[];
  /** How much each line counts. */
  weight: number;
  /** Whether the label is only the collectors' guess. */
  loose?: boolean;
}

const DIALECTS: PackName[] = ['egy', 'lev', 'glf', 'irq'];

/** All the text that the identifier learns from. Large sources of one domain are sampled, lest the domain stand for a dialect. */
export function readCorpora(data: string): Corpus[] {
  return [...packCorpora(), ...annotatedCorpora(data), ...parallelCorpora(data), ...rawCorpora(data)];
}

function packCorpora(): Corpus[] {
  const standard = readWrittenTables('msa').functionWords;
  return DIALECTS.flatMap((dialect): Corpus[] => {
    const file = { name: dialect, text: readFileSync(tablePath(dialect, 'transfer/pairs.tsv'), 'utf8') };
    const pairs = readRows([file], ['dialect', 'msa']).map(({ cells }) => cells);
    return [
      { dialect, lines: pairs.map((pair) => pair.dialect), weight: 5 },
      { dialect: 'msa', lines: pairs.map((pair) => pair.msa), weight: 2 },
      {
        dialect,
        lines: [...readWrittenTables(dialect).functionWords].filter((word) => !standard.has(word)),
        weight: 3,
      },
    ];
  });
}

/** How much a sentence of each labelled corpus counts. The others are Standard Arabic, of which there is plenty. */
const LABELLED: Record<string, number> = { 'model-labelled': 6, qcri: 5, shami: 3, saidi: 1, curras: 1 };

function annotatedCorpora(data: string): Corpus[] {
  const labelled = labelledCorpora(data, ['msa', ...DIALECTS])
    .filter(({ name }) => name in LABELLED)
    .map(({ name, dialect, sentences }) => ({
      dialect: dialect as PackName,
      lines: sentences.map((sentence) => sentence.map(({ word }) => word).join(' ')),
      weight: LABELLED[name],
    }));
  const maknuune = readTsv(data, 'maknuune/maknuune.tsv').flatMap((row) => row[9]?.split('|') ?? []);
  return [...labelled, { dialect: 'lev', lines: maknuune, weight: 1 }];
}

/** The same content on both sides leaves only the dialect to learn. */
function parallelCorpora(data: string): Corpus[] {
  const rows = ['flores200', 'arbanking77'].flatMap((name) => readTsv(data, `parallel/${name}.tsv`).slice(1));
  const side = (code: string, column: number): string[] =>
    rows
      .filter((row) => row[0] === code)
      .map((row) => row[column])
      .slice(0, 2500);
  return [
    { dialect: 'egy', lines: side('arz', 1), weight: 1, loose: true },
    { dialect: 'lev', lines: [...side('apc', 1), ...side('ajp', 1), ...side('pal', 1)], weight: 1 },
    { dialect: 'glf', lines: side('sau', 1), weight: 1, loose: true },
    { dialect: 'irq', lines: side('acm', 1), weight: 1, loose: true },
    { dialect: 'msa', lines: [...side('arz', 2), ...side('pal', 2), ...side('sau', 2)], weight: 2 },
  ];
}

function rawCorpora(data: string): Corpus[] {
  const raw = (name: string, limit?: number): string[] =>
    shuffled(readText(data, `raw/${name}.txt.gz`).split('\n'), 1).slice(0, limit);
  const books = raw('msa.books');
  return [
    { dialect: 'msa', lines: raw('msa.wikipedia', 8000), weight: 1 },
    // Short lines of books are mostly dialogue, the nearest that MSA comes to everyday speech.
    { dialect: 'msa', lines: books.filter((line) => line.length < 80).slice(0, 60_000), weight: 1 },
    { dialect: 'msa', lines: raw('msa.tweets'), weight: 1, loose: true },
    { dialect: 'egy', lines: raw('egy.tweets'), weight: 2, loose: true },
    { dialect: 'egy', lines: raw('egy.nllb-seed', 3000), weight: 0.5, loose: true },
    { dialect: 'egy', lines: raw('egy.wikipedia', 8000), weight: 0.5, loose: true },
    { dialect: 'lev', lines: [...raw('lev.shami'), ...raw('lev.tweets')], weight: 1, loose: true },
    { dialect: 'glf', lines: raw('glf.tweets'), weight: 0.5, loose: true },
    { dialect: 'irq', lines: raw('irq.tweets'), weight: 0.5, loose: true },
    { lines: raw('mixed.tweets'), weight: 1, loose: true },
  ];
}
