import { FEATURE_NAMES, isClitic, stripMarks, type Lexicon, type Morph, type Stem } from '@lahja/core';
import {
  ANY_STRETCH,
  INNER_SPACE,
  lookupKey,
  OPEN,
  SECTIONS,
  UNKNOWN_STEM,
  type CategoryPair,
  type Pairs,
  type Section,
} from './database';
import { Flattener, type FlatAffix, type FlatStem } from './flatten';

const OPEN_FEATURES = ['diac', 'lex', 'bw', 'gloss', 'root'];

/** CAMeL Tools reads the defaults of these for tokens that are not Arabic words. */
const NON_WORDS = ['digit', 'punc', 'latin'];

const SOURCES = ['lex', 'spvar', 'backoff', 'digit', 'punc', 'foreign'];

interface ExportedStem extends FlatStem {
  stem: Stem;
}

/**
 * Writes a pack's lexicon, layered on those of its bases, as the lines of an ALMOR database.
 *
 * @example
 * await writeFile('egy.db', [...toAlmor([egy, msa])].join('\n'));
 */
export function* toAlmor(lexicons: readonly Lexicon[]): Iterable<string> {
  const grammars = lexicons.map((lexicon, at) => new Flattener(lexicon, `L${at}`));
  const stems = [...exportedStems(lexicons, grammars)];
  const [prefixes, suffixes] = (['prefixes', 'suffixes'] as const).map((side) =>
    grammars.flatMap((it) => [...it.affixes(side)]),
  );
  const values = valuesOf(stems, [...prefixes, ...suffixes]);
  const absent = Object.fromEntries([...values.keys()].map((name) => [name, nullOf(name)]));
  const backoffs = (only?: string): string[] => [
    ...new Set(
      stems.flatMap(({ key, stem, category }) =>
        key === UNKNOWN_STEM && (only ?? stem.lexeme.pos) === stem.lexeme.pos ? [category] : [],
      ),
    ),
  ];
  const partsOfSpeech = [...new Set([...stems.map(({ stem }) => stem.lexeme.pos), ...NON_WORDS])];
  const defined: [string, string[]][] = [
    ...OPEN_FEATURES.map((name): [string, string[]] => [name, [OPEN]]),
    ['pos', partsOfSpeech],
    ...[...values].map(([name, own]): [string, string[]] => [name, [...own]]),
    ['source', SOURCES],
  ];
  const defaults = (pos: string): string[] =>
    [...values.keys()].map((name) => `${name}:${isClitic(name) || NON_WORDS.includes(pos) ? nullOf(name) : '*'}`);

  const sections: Record<Section, Iterable<string>> = {
    DEFINES: defined.map(([name, own]) => ['DEFINE', name, ...own.map((value) => `${name}:${value}`)].join(' ')),
    DEFAULTS: partsOfSpeech.map((pos) => ['DEFAULT', `pos:${pos}`, ...defaults(pos)].join(' ')),
    ORDER: [['ORDER', ...defined.map(([name]) => name)].join(' ')],
    TOKENIZATIONS: ['TOKENIZATION diac'],
    STEMBACKOFF: Object.entries({ ALL: backoffs(), PROP: backoffs('noun_prop') })
      .filter(([, categories]) => categories.length > 0)
      .map(([name, categories]) => ['STEMBACKOFF', name, ...categories].join(' ')),
    PREFIXES: prefixes.map(affixLine),
    SUFFIXES: suffixes.map(affixLine),
    STEMS: stemLines(stems, absent),
    'TABLE AB': pairLines(grammars.map((it) => it.prefixStem)),
    'TABLE BC': pairLines(grammars.map((it) => it.stemSuffix)),
    'TABLE AC': pairLines(grammars.map((it) => it.prefixSuffix())),
  };
  for (const section of SECTIONS) {
    yield `###${section}###`;
    yield* sections[section];
  }
}

/**
 * Each stem with the nearest written grammar that has affixes for it, and with any induced one above that, which has
 * only the affixes of its corpus. A base's stem is left out where a nearer written pack has its own version of it.
 */
function* exportedStems(lexicons: readonly Lexicon[], grammars: readonly Flattener[]): Iterable<ExportedStem> {
  const replaced = new Set<string>();
  for (const [depth, store] of lexicons.entries()) {
    const keys = keysOf(store);
    const reach = store.meta.layering?.lends ? lexicons.length : depth + 1;
    const categories = lexicons.slice(0, reach).map((grammar) => grammar.categoriesOf(store));
    const versions: string[] = [];
    for (let index = 0; index < store.stems.lexeme.length; index++) {
      const stem = store.stem(index);
      const guessed = store.stems.lexeme[index] >= store.size;
      const identity = (lexeme: number): string => `${lexeme} ${stem.tag} ${lookupKey(keys[index])}`;
      if (guessed ? stripMarks(stem.form) !== ANY_STRETCH : replaced.has(identity(stem.lexeme.hash))) continue;
      if (!guessed && isWritten(store)) versions.push(identity(stem.lexeme.replaces));
      const [key, morph] = guessed ? [UNKNOWN_STEM, { form: UNKNOWN_STEM, tag: stem.tag }] : [keys[index], stem];
      for (const [at, own] of categories.entries()) {
        const category = own[store.stems.category[index]];
        if (category < 0 || key === '') continue;
        for (const flat of grammars[at].flatten(key, morph, category)) yield { ...flat, stem };
        if (isWritten(lexicons[at])) break;
      }
    }
    for (const version of versions) replaced.add(version);
  }
}

/** Only a written grammar has the tables that give a new word its stems. */
function isWritten({ meta }: Lexicon): boolean {
  return meta.stemming !== undefined;
}

/** The letters by which each stem is found, read back from the lexicon's trie. */
function keysOf({ stems: { letters, firstChild, firstEntry, entries } }: Lexicon): string[] {
  const paths = [''];
  const keys = new Array<string>(entries.length);
  for (let node = 0; node < letters.length; node++) {
    for (let at = firstEntry[node]; at < firstEntry[node + 1]; at++) keys[entries[at]] = paths[node];
    for (let child = firstChild[node]; child < firstChild[node + 1]; child++) {
      paths[child] = paths[node] + String.fromCharCode(letters[child]);
    }
  }
  return keys;
}

function nullOf(name: string): string {
  return isClitic(name) ? '0' : 'na';
}

/** Each feature's values in use, its null among them. */
function valuesOf(stems: readonly ExportedStem[], affixes: readonly FlatAffix[]): Map<string, Set<string>> {
  const values = new Map<string, Set<string>>(FEATURE_NAMES.map((name) => [name, new Set([nullOf(name)])]));
  for (const features of new Set([...stems.map(({ stem }) => stem.features), ...affixes.map((it) => it.features)])) {
    for (const [name, value] of Object.entries(features))
      values.set(name, (values.get(name) ?? new Set([nullOf(name)])).add(value));
  }
  return values;
}

function entryLine(key: string, category: string, morphs: readonly Morph[], pairs: Pairs): string {
  const diac = morphs.map(({ form }) => form).join('');
  const bw = morphs
    .filter(({ tag }) => tag !== '')
    .map(({ form, tag }) => `${form.trim()}/${tag}`)
    .join('+');
  const text = Object.entries({ diac, bw, ...pairs })
    .filter(([name, value]) => value !== '' || name === 'diac')
    .map(([name, value]) => `${name}:${value.replaceAll(' ', INNER_SPACE)}`);
  // CAMeL Tools trims a line, and would lose a space that ends it.
  return `${lookupKey(key)}\t${category}\t${text.join(' ')} source:lex`;
}

function affixLine({ keys, category, morphs, features }: FlatAffix): string {
  return entryLine(keys.join(''), category, morphs, features);
}

/** A stem lists every feature, since CAMeL Tools takes from an affix only those that the stem has. */
function* stemLines(stems: readonly ExportedStem[], absent: Pairs): Iterable<string> {
  for (const { key, form, category, stem } of stems) {
    const { lemma, pos, gloss, root } = stem.lexeme;
    yield entryLine(key, category, [{ form, tag: stem.tag }], {
      lex: `${key === UNKNOWN_STEM ? key : lemma}_1`,
      gloss: gloss.replace(/\s/g, '_') || 'TBA',
      root: [...root].join('.') || 'NTWS',
      pos,
      ...absent,
      ...stem.features,
    });
  }
}

function* pairLines(tables: readonly Iterable<CategoryPair>[]): Iterable<string> {
  for (const table of tables) for (const pair of table) yield pair.join(' ');
}
