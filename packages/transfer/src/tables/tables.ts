import { LahjaError, readRows, type TableFile } from '@lahja/core';
import { RULE_COLUMNS, type RuleRow } from '../rules/rule';
import { ALL_POS, Dictionary } from './dictionary';
import { Phrases } from './phrases';

/** A way in which a dialect's lemma differs from its standard cognate. */
export interface Cognate {
  pos: readonly string[];
  pattern: RegExp;
  replacement: string;
}

/** What a pack, or a user, says about translation. */
export interface Tables {
  dictionary: Dictionary;
  phrases: Phrases;
  rules: RuleRow[];
  /** The lists that rules refer to as `@name`. */
  sets: Map<string, string[]>;
  cognates: Cognate[];
  weights: Map<string, number>;
}

/** Each kind of table, by the first cell of its header. */
const READERS: Record<string, (file: TableFile, into: Tables, header: string[]) => void> = {
  lemma: (file, { dictionary }, header) => dictionary.read(file, header),
  phrase: (file, { phrases }, header) => phrases.read(file, header),
  rule: (file, { rules }) => readRows([file], RULE_COLUMNS).forEach((row) => rules.push(row)),
  set(file, { sets }) {
    for (const { cells } of readRows([file], ['set', 'members'])) {
      sets.set(cells.set, [...(sets.get(cells.set) ?? []), ...cells.members.split(/[ ,]+/)]);
    }
  },
  cognate(file, { cognates }) {
    for (const row of readRows([file], ['cognate', 'msa', 'pos'])) {
      const pos = row.list('pos').map((it) => row.choice(it, ALL_POS, 'a part of speech'));
      try {
        cognates.push({ pos, pattern: new RegExp(row.cells.cognate), replacement: row.cells.msa });
      } catch {
        row.fail(`expected a regular expression, got "${row.cells.cognate}".`);
      }
    }
  },
  feature(file, { weights }) {
    for (const row of readRows([file], ['feature', 'weight'])) weights.set(row.cells.feature, row.number('weight'));
  },
};

/** Reads tables of any kinds. Where two have the same entry, the first one's comes first. */
export function readTables(files: readonly TableFile[]): Tables {
  const tables: Tables = {
    dictionary: new Dictionary(),
    phrases: new Phrases(),
    rules: [],
    sets: new Map(),
    cognates: [],
    weights: new Map(),
  };
  for (const file of files) {
    const line = /^[^#\s].*/m.exec(file.text.trimStart())?.[0] ?? '';
    const header = line.split('\t').map((cell) => cell.trim().toLowerCase());
    if (!Object.hasOwn(READERS, header[0])) {
      throw new LahjaError(
        'bad-data',
        `${file.name}: expected a tab-separated header that starts with one of ${Object.keys(READERS).join(', ')}, got "${line.slice(0, 40)}".`,
      );
    }
    READERS[header[0]](file, tables, header);
  }
  return tables;
}
