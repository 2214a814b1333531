import { groupBy, toResultForm, type LexemeEntry, type LexiconTables, type PartOfSpeech } from '@lahja/core';
import { mergeDeclarations, type Declarations } from '../tables/inventory';
import { Converter } from './converter';
import { ANY_STRETCH, INNER_SPACE, isNull, UNKNOWN_STEM, type AlmorDatabase } from './database';
import { formOf, stemTagOf } from './morphs';

/** An ALMOR database in Lahja's terms. */
export interface ImportedAlmor {
  tables: LexiconTables;
  /** The database's parts of speech and feature values. */
  declares: Declarations;
  /** Each lexeme's share of running words, where the database has it. */
  shares: Map<LexemeEntry, number>;
}

/** Converts a database, so that Lahja's analyzer gives each word the lemmas, vowels and features that CAMeL Tools does. */
export function fromAlmor(database: AlmorDatabase): ImportedAlmor {
  const converter = new Converter(database);
  const lexemes = new Map<string, LexemeEntry>();
  const shares = new Map<LexemeEntry, number>();
  const { tables } = converter;
  for (const stem of database.stems) {
    const { lex, gloss = '', root = '', pos_lex_logprob: logShare } = stem.pairs;
    const guessed = stem.key === UNKNOWN_STEM;
    if (guessed && !database.backoffs.includes(stem.category)) continue;
    const [key, form, tag] = [stem.key, guessed ? ANY_STRETCH : formOf(stem), stemTagOf(stem)];
    for (const { pos, features, category } of converter.copiesOf(stem)) {
      let lexeme = lexemes.get(`${lex} ${pos}`);
      if (lexeme === undefined) {
        const names = guessed ? { lemma: ANY_STRETCH, root: '', gloss: '' } : namesOf(lex, root, gloss);
        lexemes.set(`${lex} ${pos}`, (lexeme = { ...names, pos: pos as PartOfSpeech, stems: [] }));
        (guessed ? tables.guesses : tables.lexemes).push(lexeme);
      }
      if (Number(logShare) > -99) shares.set(lexeme, 10 ** Number(logShare));
      lexeme.stems.push({ key, form, tag, category, features, cost: 0 });
    }
  }
  return { tables, declares: declarationsOf(database, tables), shares };
}

/** A lemma ends at its first - or _, before the imperfect's vowel and the sense number. A root's # is a weak letter. */
function namesOf(lex: string, root: string, gloss: string): Pick<LexemeEntry, 'lemma' | 'root' | 'gloss'> {
  return {
    lemma: toResultForm(lex.split(/[-_]/)[0].replaceAll(INNER_SPACE, ' ')),
    root: /[ء-ي]/.test(root) ? root.replaceAll('.', '') : '',
    gloss: gloss === 'TBA' ? '' : gloss.replaceAll('_', ' '),
  };
}

/** What `DEFINES` lists, and any value that an entry has beyond it, since CAMeL Tools lets those pass. */
function declarationsOf({ defines }: AlmorDatabase, { lexemes, prefixes, suffixes }: LexiconTables): Declarations {
  const defined = [...defines].flatMap(([name, values = []]) =>
    name === 'source' ? [] : values.map((it) => [name, it]),
  );
  const inUse = new Set([...prefixes, ...suffixes, ...lexemes.flatMap(({ stems }) => stems)].map((it) => it.features));
  const pairs = [
    ...defined,
    ...[...inUse].flatMap(Object.entries),
    ...new Map(lexemes.map(({ pos }) => [pos, ['pos', pos]])).values(),
  ];
  const byName = groupBy(
    pairs.filter(([, value]) => !isNull(value)),
    ([name]) => name,
  );
  return mergeDeclarations([
    Object.fromEntries([...byName].map(([name, own]) => [name, own.map(([, value]) => value)])),
  ]);
}
