import { writeContainer } from '../container';
import { LahjaError } from '../error';
import { formatFeatures } from '../features';
import { COST_UNIT, LEXICON_KIND, toGroup, type AffixColumns, type LexiconMeta, type StemColumns } from './layout';
import { Numbering, packStrings } from './strings';
import type { AffixEntry, LexiconTables } from './tables';
import { buildTrie } from './trie';

/** What `lexemeKind` and the `category` columns have room for. */
const MOST_PARTS_OF_SPEECH = 0x80;
const MOST_CATEGORIES = 0x10000;

/** Encodes a lexicon's tables as the binary file that `Lexicon` opens. The same tables give the same bytes. */
export function writeLexicon(tables: LexiconTables): Uint8Array {
  const [labels, partsOfSpeech, prefixCategories, stemCategories, suffixCategories] = Array.from(
    { length: 5 },
    () => new Numbering(),
  );
  const lexemes = [...tables.lexemes, ...tables.guesses];
  const stems = lexemes.flatMap((lexeme) => lexeme.stems);
  const stemColumns: StemColumns = {
    ...buildTrie(tables.lexemes.flatMap((lexeme) => lexeme.stems.map((stem) => stem.key))),
    label: Uint32Array.from(stems, (stem) => labels.of(`${stem.tag}\t${formatFeatures(stem.features)}`)),
    lexeme: Uint32Array.from(lexemes.flatMap((lexeme, index) => lexeme.stems.map(() => index))),
    category: Uint16Array.from(stems, (stem) => stemCategories.of(stem.category)),
    cost: Uint8Array.from(stems, (stem) => Math.round(stem.cost * COST_UNIT)),
  };
  const prefixes = affixColumns(tables.prefixes, prefixCategories, labels, (key) => key);
  // Suffixes are matched from the end of the word.
  const suffixes = affixColumns(tables.suffixes, suffixCategories, labels, (key) => [...key].reverse().join(''));
  const lexemeKind = Uint8Array.from(lexemes, (lexeme) => partsOfSpeech.of(lexeme.pos) * 2 + Number(!!lexeme.written));

  const prefixStem = tables.prefixStem.map(([a, b]) => [prefixCategories.of(a), stemCategories.of(b)]);
  const suffixStem = tables.stemSuffix.map(([b, c]) => [suffixCategories.of(c), stemCategories.of(b)]);
  const prefixSuffix = tables.prefixSuffix.map(([a, c]) => [prefixCategories.of(a), suffixCategories.of(c)]);
  const meta: LexiconMeta = {
    firstGuess: tables.lexemes.length,
    partsOfSpeech: partsOfSpeech.names,
    stemCategories: stemCategories.names,
    prefixCategories: prefixCategories.names.length,
    suffixCategories: suffixCategories.names.length,
    spellings: tables.spellings,
    joins: tables.joins,
    layering: tables.layering,
    stemming: tables.stemming,
  };
  checkRoom('parts of speech', meta.partsOfSpeech.length, MOST_PARTS_OF_SPEECH);
  checkRoom(
    'categories',
    Math.max(meta.prefixCategories, meta.stemCategories.length, meta.suffixCategories),
    MOST_CATEGORIES,
  );
  return writeContainer(LEXICON_KIND, meta, {
    ...toGroup('prefix', prefixes),
    ...toGroup('suffix', suffixes),
    ...toGroup('stem', stemColumns),
    ...toGroup('labels', packStrings(labels.names)),
    ...toGroup('lexemes', packStrings(lexemes.flatMap((it) => [it.lemma, it.root, it.gloss, it.replaces ?? '']))),
    ...toGroup('forms', packStrings(stems.map((stem) => stem.form))),
    lexemeKind,
    prefixStem: matrix(prefixStem, meta.prefixCategories, meta.stemCategories.length),
    suffixStem: matrix(suffixStem, meta.suffixCategories, meta.stemCategories.length),
    prefixSuffix: matrix(prefixSuffix, meta.prefixCategories, meta.suffixCategories),
  });
}

function checkRoom(what: string, count: number, most: number): void {
  if (count <= most) return;
  throw new LahjaError('too-large', `Expected a lexicon of at most ${most} ${what}, but it has ${count}. Merge some.`);
}

function affixColumns(
  affixes: AffixEntry[],
  categories: Numbering,
  labels: Numbering,
  orient: (key: string) => string,
): AffixColumns {
  const morphs: number[] = [];
  const firstMorph = [0];
  for (const affix of affixes) {
    morphs.push(...affix.morphs.map(({ form, tag }, at) => labels.of(`${affix.keys[at]}\t${form}\t${tag}`)));
    firstMorph.push(morphs.length);
  }
  return {
    ...buildTrie(affixes.map((affix) => orient(affix.keys.join('')))),
    morphs: Uint32Array.from(morphs),
    firstMorph: Uint32Array.from(firstMorph),
    features: Uint32Array.from(affixes, (affix) => labels.of(formatFeatures(affix.features))),
    category: Uint16Array.from(affixes, (affix) => categories.of(affix.category)),
    cost: Uint8Array.from(affixes, (affix) => Math.round(affix.cost * COST_UNIT)),
  };
}

function matrix(pairs: number[][], rows: number, columns: number): Uint8Array {
  const cells = new Uint8Array(rows * columns);
  for (const [row, column] of pairs) cells[row * columns + column] = 1;
  return cells;
}
