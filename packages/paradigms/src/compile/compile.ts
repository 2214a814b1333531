import type { LexemeEntry, Lexicon, LexiconTables, PackManifest } from '@lahja/core';
import { readGrammar, type GrammarTable } from '../tables/grammar';
import { Inventory, type Declarations } from '../tables/inventory';
import { readLexemes, type LexemeRow } from '../tables/lexemes';
import type { TableFile } from '../tables/rows';
import { compileAffixes } from './affixes';
import { findCognate } from './cognates';
import { Stemmer } from './stems';

export type TableKind = GrammarTable | 'lexemes' | 'guesses';

/** A `pack.json` with what compiling needs. */
export interface SourceManifest extends PackManifest {
  /** Each kind's files in `tables/`, in order. `msa:joins.tsv` is a table of the base pack `msa`. */
  tables: Partial<Record<TableKind, string[]>>;
}

/** A pack's tables, read. */
export interface PackSource {
  tables: Partial<Record<TableKind, TableFile[]>>;
  declares?: Declarations;
}

/**
 * Compiles a pack's tables into prefix, stem and suffix tables, with affixes for the stems of its bases too.
 *
 * @example
 * const bytes = writeLexicon(compileLexicon(source, [msa]));
 */
export function compileLexicon({ tables, declares }: PackSource, bases: readonly Lexicon[] = []): LexiconTables {
  const inventory = new Inventory(declares);
  const grammar = readGrammar(tables, inventory);
  const parts = [...grammar.parts, ...grammar.classes].flatMap((rule) => [
    rule.from,
    ...rule.when.map((it) => it.part),
  ]);
  const stemmer = new Stemmer(grammar);
  const read = (files: TableFile[] = []): LexemeRow[] => readLexemes(files, inventory, [...new Set(parts)]);

  const lexemes = gather(read(tables.lexemes).map((row) => toEntry(row, stemmer, bases)));
  const guesses = read(tables.guesses).map((row) => toEntry(row, stemmer, []));
  const categories = new Set([
    ...[...lexemes, ...guesses].flatMap((lexeme) => lexeme.stems.map((stem) => stem.category)),
    ...bases.flatMap((base) => base.meta.stemCategories),
  ]);
  const { spellings, joins } = grammar;
  return { lexemes, guesses, ...compileAffixes(grammar, [...categories]), spellings, joins };
}

/** A lexeme takes the root, gloss, gender and broken plurals that it lacks from its cognate in a base. */
function toEntry(row: LexemeRow, stemmer: Stemmer, bases: readonly Lexicon[]): LexemeEntry {
  const { lemma, pos, written } = row;
  const cognate = findCognate(row, bases);
  const isNominal = /^(noun|adj)/.test(pos) && row.forms.form === undefined;
  const gen = isNominal ? cognate?.stems[0]?.features.gen : undefined;
  const plurals = isNominal && !row.forms.pl ? (cognate?.stems.filter((stem) => stem.features.num === 'p') ?? []) : [];
  const own: LexemeRow = {
    ...row,
    features: gen === 'f' ? { gen, ...row.features } : row.features,
    forms: plurals.length > 0 && pos === 'noun' ? { pl: ['0'], ...row.forms } : row.forms,
  };
  return {
    lemma,
    pos,
    root: row.root || (cognate?.root ?? ''),
    gloss: row.gloss || (cognate?.gloss ?? ''),
    replaces: cognate?.lemma,
    written,
    stems: [...stemmer.stemsOf(own), ...plurals],
  };
}

/** Rows that give fixed forms of one lemma, such as هٰذا and هٰذِهِ, make one lexeme. */
function gather(entries: readonly LexemeEntry[]): LexemeEntry[] {
  const lexemes = new Map<string, LexemeEntry>();
  for (const entry of entries) {
    const first = lexemes.get(`${entry.lemma}\t${entry.pos}`);
    if (first === undefined) lexemes.set(`${entry.lemma}\t${entry.pos}`, entry);
    else {
      first.stems.push(...entry.stems);
      first.written ||= entry.written;
    }
  }
  return [...lexemes.values()];
}
