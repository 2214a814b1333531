import { FEATURE_NAMES, LahjaError, suggest } from '@lahja/core';
import { LAYERS, type CorpusOptions } from './corpus';
import type { GridRow } from './grid';

/** Other names for our columns, as `headerKey` spells them. */
const ALIASES: Record<string, string[]> = {
  word: ['token', 'form', 'wordform', 'surface', 'raw', 'الكلمة', 'كلمة'],
  coda: ['normalized', 'normalised'],
  diac: ['diacritized', 'vowelled', 'voweled', 'vocalized', 'التشكيل'],
  lemma: ['lex', 'lexeme', 'headword', 'المدخل', 'المدخلة'],
  root: ['الجذر', 'جذر'],
  pos: ['partofspeech', 'postag', 'upos', 'قسمالكلام'],
  features: ['feats'],
  segments: ['segmentation', 'seg', 'morphemes'],
  bw: ['bwtag', 'bwtags'],
  gloss: ['english', 'meaning', 'المعنى'],
  msa: ['msaequivalent', 'الفصحى'],
  plural: ['plurals', 'الجمع', 'جمع'],
  sentence: ['sentenceindex', 'sentenceid', 'sentenceno', 'sentencenumber', 'sent', 'sentid', 'الجملة'],
  asp: ['aspect'],
  per: ['person'],
  gen: ['gender'],
  num: ['number'],
  vox: ['voice'],
  mod: ['mood'],
  stt: ['state'],
  cas: ['case'],
};

/** Columns that say nothing about a word, and that nobody needs to be told were ignored. */
const BOOKKEEPING = ['', 'source', 'confidence', 'wordindex'];

/** How far down a title and notes may push the header. */
export const HEADER_REACH = 30;

export interface Header {
  /** The header's index among the rows. */
  at: number;
  /** The position of each column that we read, by our name for it. */
  positions: Map<string, number>;
  width: number;
  ignored: string[];
}

function headerKey(text: string): string {
  return text.toLowerCase().replace(/[\s_.#*-]/g, '');
}

/** Finds a table's header and tells what its columns hold. */
export class HeaderFinder {
  /** Every feature that may have a column of its own. */
  readonly features: string[];
  private readonly usual = new Map<string, string>();
  private readonly mapped = new Map<string, string>();

  constructor({ columns = {}, declares = {} }: CorpusOptions) {
    this.features = [...new Set([...FEATURE_NAMES, ...Object.keys(declares)])].filter((name) => name !== 'pos');
    const names = ['word', ...LAYERS, 'plural', 'sentence', 'rank', ...this.features];
    for (const name of names) for (const key of [name, ...(ALIASES[name] ?? [])]) this.usual.set(headerKey(key), name);
    for (const [theirs, ours] of Object.entries(columns)) {
      const name = ours === 'ignore' ? ours : this.usual.get(headerKey(ours));
      if (name === undefined) {
        throw new LahjaError('bad-option', `"${ours}" is not a column. ${suggest(ours, [...names, 'ignore'])}`);
      }
      this.mapped.set(headerKey(theirs), name);
    }
  }

  /** Of the first rows that name a word or a lemma, the one that names the most columns. */
  find(rows: readonly GridRow[]): Header | undefined {
    return rows
      .slice(0, HEADER_REACH)
      .map(({ cells }, at) => this.read(cells, at))
      .filter(({ positions }) => positions.has('word') || positions.has('lemma'))
      .sort((a, b) => b.positions.size - a.positions.size)[0];
  }

  private read(cells: readonly string[], at: number): Header {
    const keys = cells.map(headerKey);
    const positions = new Map<string, number>();
    const claim = (nameOf: (key: string) => string | undefined): void =>
      keys.forEach((key, position) => {
        const name = nameOf(key);
        if (name !== undefined && name !== 'ignore' && !positions.has(name)) positions.set(name, position);
      });
    // Where two columns could hold a layer, the user's mapping wins, then our own name, then an alias.
    claim((key) => this.mapped.get(key));
    claim((key) => (!this.mapped.has(key) && this.usual.get(key) === key ? key : undefined));
    claim((key) => (this.mapped.has(key) ? undefined : this.usual.get(key)));
    const used = new Set(positions.values());
    const ignored = cells.filter(
      (_, position) =>
        !used.has(position) && !BOOKKEEPING.includes(keys[position]) && this.mapped.get(keys[position]) !== 'ignore',
    );
    return { at, positions, width: cells.length, ignored };
  }
}
