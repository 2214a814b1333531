import type { LexemeEntry, Lexicon, LexiconTables, PackManifest, TableFile } from '@lahja/core';
import { readForms } from '../tables/forms';
import type { Grammar, GrammarTable } from '../tables/grammar';
import { readInflections, readLemmaSpelling, readMembers, type InducedTable } from '../tables/induced';
import { Inventory, type Declarations } from '../tables/inventory';
import { readLexemes, type LexemeRow } from '../tables/lexemes';
import { readGrammar } from '../tables/read-grammar';
import { compileAffixes } from './affixes';
import { parseCategory, type Category } from './category';
import { findCognate } from './cognates';
import { ClassCompiler, groupOf } from './inflections';
import { compileListed } from './listed';
import { Stemmer } from './stems';

export type TableKind = GrammarTable | InducedTable | 'lexemes' | 'guesses' | 'forms' | 'equivalents';

/** The tables that give a word its stems, which a lexicon keeps for the word lists that layer on it. */
const STEMMING = ['parts', 'classes', 'paradigms'] as const;

/** A `pack.json` with what compiling needs. */
export interface SourceManifest extends PackManifest {
  /** Each kind's files in `tables/`, in order. `msa:joins.tsv` is a table of the base pack `msa`. */
  tables: Partial<Record<TableKind, string[]>>;
  /** Whether the pack's own readings give way to a base's with the same lemma, because they have no features. */
  defers?: boolean;
}

/** A pack's tables, read. */
export interface PackSource {
  tables: Partial<Record<TableKind, TableFile[]>>;
  declares?: Declarations;
  defers?: boolean;
}

/**
 * Compiles a pack's tables into prefix, stem and suffix tables, with affixes for the stems of its bases too.
 *
 * @example
 * const bytes = writeLexicon(compileLexicon(source, [msa]));
 */
export function compileLexicon(source: PackSource, bases: readonly Lexicon[] = []): LexiconTables {
  const { tables, declares, defers } = source;
  const inventory = new Inventory(declares);
  const grammar = readGrammar(tables, inventory);
  const hasClasses = tables.classes !== undefined;
  const written = compileWritten(
    tables,
    hasClasses ? grammar : inheritedGrammar(tables, bases, inventory),
    inventory,
    bases,
  );

  const classes = readInflections(tables.inflections ?? [], inventory);
  const compiler = new ClassCompiler();
  const [members, shapes] = (['members', 'shapes'] as const).map((kind) =>
    readMembers(kind, tables[kind] ?? [], classes, inventory).map((member) => compiler.lexeme(member)),
  );
  const listed = compileListed(readForms(tables.forms ?? [], inventory).filter((form) => form.listed));
  const inherited = bases.flatMap((base) => base.meta.stemCategories);
  for (const category of inherited) compiler.extend(category, classes.get(groupOf(category)) ?? []);

  const own = [...written.lexemes, ...written.guesses].flatMap((lexeme) => lexeme.stems.map((stem) => stem.category));
  const categories = new Map<string, Category[]>([...own, ...inherited].map((name) => [name, [parseCategory(name)]]));
  for (const [name, parts] of compiler.categories) categories.set(name, [...(categories.get(name) ?? []), ...parts]);
  const affixes = compileAffixes(
    { ...grammar, paradigms: new Map([...grammar.paradigms, ...compiler.paradigms]) },
    categories,
  );

  const lemmas = readLemmaSpelling(tables, inventory);
  const lends = !hasClasses && written.lexemes.length > 0;
  const replaced = new Map(
    Object.entries(lemmas?.words ?? {}).map(([id, lemma]) => [`${id.split(' ')[0]} ${lemma}`, id]),
  );
  for (const member of members) member.replaces = replaced.get(`${member.pos} ${member.lemma}`)?.replace(/^\S+ /, '');
  return {
    lexemes: gather([...written.lexemes, ...members, ...listed.lexemes]),
    guesses: [...written.guesses, ...shapes],
    prefixes: affixes.prefixes.concat(listed.prefixes),
    suffixes: affixes.suffixes.concat(listed.suffixes),
    prefixStem: affixes.prefixStem.concat(listed.prefixStem),
    stemSuffix: affixes.stemSuffix.concat(listed.stemSuffix),
    prefixSuffix: affixes.prefixSuffix.concat(listed.prefixSuffix),
    spellings: grammar.spellings,
    joins: grammar.joins,
    layering: lemmas !== undefined || lends || defers ? { defers, lends, lemmas } : undefined,
    stemming: hasClasses
      ? Object.fromEntries(STEMMING.map((it) => [it, (tables[it] ?? []).map(({ text }) => text)]))
      : undefined,
  };
}

/** The grammar of the nearest base that has written classes, for a pack that has lexemes and no classes of its own. */
function inheritedGrammar({ lexemes }: PackSource['tables'], bases: readonly Lexicon[], inventory: Inventory): Grammar {
  const base = lexemes && bases.find(({ meta }) => meta.stemming !== undefined);
  const tables = Object.entries(base?.meta.stemming ?? {}).map(([kind, texts]) => [
    kind,
    texts.map((text) => ({ name: `the ${kind} of pack "${base!.name}"`, text })),
  ]);
  return readGrammar(Object.fromEntries(tables), inventory);
}

/** The lexemes and shapes whose classes follow from a grammar's rules. */
function compileWritten(
  tables: PackSource['tables'],
  grammar: Grammar,
  inventory: Inventory,
  bases: readonly Lexicon[],
): Pick<LexiconTables, 'lexemes' | 'guesses'> {
  const parts = [...grammar.parts, ...grammar.classes].flatMap((rule) => [
    rule.from,
    ...rule.when.map((it) => it.part),
  ]);
  const stemmer = new Stemmer(grammar);
  const read = (files: TableFile[] = []): LexemeRow[] => readLexemes(files, inventory, [...new Set(parts)]);
  return {
    lexemes: gather(read(tables.lexemes).map((row) => toEntry(row, stemmer, bases))),
    guesses: read(tables.guesses).map((row) => toEntry(row, stemmer, [])),
  };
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
