import { Column } from './column';
import { sortByKey } from './counting-sort';
import { excerpt, forEachLine, lineError, parseDecimal, type TextSource } from './lines';
import {
  childOffsets,
  END,
  findChild,
  IMPOSSIBLE,
  NgramColumns,
  type NgramTable,
  START,
  TableBuilder,
  UNKNOWN,
} from './table';

/** What KenLM gives to unknown words when a model has no `<unk>`. */
const MISSING_UNKNOWN = -100;

/** Each order costs a pass over the model so far, even an empty one. */
const HIGHEST_ORDER = 100;

/** The n-grams of one order, as the file lists them. */
class Section extends NgramColumns {
  readonly lines = new Column<Uint32Array>(Uint32Array);

  addLine(context: number, word: number, probability: number, backoff: number, line: number): void {
    this.add(context, word, probability, backoff);
    this.lines.push(line);
  }
}

class ArpaReader {
  private stage: 'preamble' | 'counts' | 'ngrams' | 'ended' = 'preamble';
  private line = 0;
  private order = 0;
  /** The header's counts, which are only checked against what comes. */
  private readonly declared: number[] = [];
  private section = new Section();
  private readonly vocabulary: string[] = [];
  private readonly ids = new Map<string, number>();
  private readonly builder = new TableBuilder(this.vocabulary);
  private table = this.builder.table();
  private offsets = childOffsets(this.table);

  constructor(private readonly name: string) {}

  take(typed: string, line: number): void {
    // Not `trim`: a no-break space is a letter of a word to the tools that write these files.
    const fields = typed.split(/[ \t]+/).filter(Boolean);
    if (fields.length === 0) return;
    this.line = line;
    if (this.stage === 'preamble') {
      if (fields[0] === '\\data\\') this.stage = 'counts';
    } else if (this.stage === 'ended') this.fail(`expected nothing after \\end\\, but got ${excerpt(typed)}.`);
    else if (fields[0].startsWith('\\')) this.takeHeading(fields.join(' '));
    else if (this.stage === 'counts') this.takeCount(fields.join(' '));
    else this.takeNgram(fields);
  }

  finish(): NgramTable {
    if (this.stage === 'preamble') this.fail('expected a \\data\\ line, but found none. Is this an ARPA file?');
    if (this.stage !== 'ended') this.fail('expected \\end\\, but the file stops here. Copy or write it again.');
    return this.table;
  }

  private fail(problem: string, line = Math.max(1, this.line)): never {
    throw lineError(this.name, line, problem);
  }

  private takeCount(text: string): void {
    const order = this.declared.length + 1;
    const match = /^ngram (\d+) ?= ?(\d+)$/.exec(text);
    if (match === null || Number(match[1]) !== order) {
      this.fail(`expected "ngram ${order}=COUNT", but got ${excerpt(text)}.`);
    }
    if (order > HIGHEST_ORDER) this.fail(`expected at most ${HIGHEST_ORDER} orders, but the header lists more.`);
    this.declared.push(Number(match[2]));
  }

  private takeHeading(text: string): void {
    if (this.declared.length === 0) this.takeCount(text);
    if (this.order > 0) this.endSection();
    const ended = this.order === this.declared.length;
    const expected = ended ? '\\end\\' : `\\${++this.order}-grams:`;
    if (text !== expected) this.fail(`expected ${expected}, as the header's counts say, but got ${excerpt(text)}.`);
    this.stage = ended ? 'ended' : 'ngrams';
  }

  private logarithm(field: string, what: string, most: number): number {
    const value = /^-inf(inity)?$/i.test(field) ? IMPOSSIBLE : Math.fround(parseDecimal(field));
    if (Number.isFinite(value) && value <= most) return value;
    return this.fail(`expected the logarithm of a ${what}, but got ${excerpt(field)}.`);
  }

  private takeNgram(fields: string[]): void {
    const { order } = this;
    if (fields.length < order + 1 || fields.length > order + 2) {
      this.fail(
        `expected a probability, a ${order}-gram and maybe a back-off weight, but got ${excerpt(fields.join(' '))}.`,
      );
    }
    const probability = this.logarithm(fields[0], 'probability', 0);
    const backoff = fields.length > order + 1 ? this.logarithm(fields[order + 1], 'back-off weight', Infinity) : 0;
    const words = fields.slice(1, order + 1).map((word) => (word === '<UNK>' ? UNKNOWN : word));
    if (order === 1)
      return this.section.addLine(0, this.vocabulary.push(words[0]) - 1, probability, backoff, this.line);

    const ids = words.map(
      (word) => this.ids.get(word) ?? this.fail(`${excerpt(word)} is not among the 1-grams. Add it.`),
    );
    let context = 0;
    for (let at = 0; at < order - 1; at++) {
      context = findChild(this.table.words, this.offsets, context, ids[at]);
      if (context === 0) {
        this.fail(`the context ${excerpt(words.slice(0, at + 1).join(' '))} is not among the ${at + 1}-grams. Add it.`);
      }
    }
    this.section.addLine(context, ids[order - 1], probability, order < this.declared.length ? backoff : 0, this.line);
  }

  /** Sorts the words, and renumbers the unigrams to match. */
  private endVocabulary(): void {
    const { vocabulary, section } = this;
    for (const mark of [START, END]) if (!vocabulary.includes(mark)) this.fail(`the 1-grams lack ${mark}. Add it.`);
    if (!vocabulary.includes(UNKNOWN)) section.addLine(0, vocabulary.push(UNKNOWN) - 1, MISSING_UNKNOWN, 0, this.line);
    const listed = [...vocabulary];
    vocabulary.sort().forEach((word, id) => this.ids.set(word, id));
    section.words.view().set(listed.map((word) => this.ids.get(word)!));
  }

  private endSection(): void {
    const { order, section } = this;
    if (section.words.length !== this.declared[order - 1]) {
      this.fail(
        `expected ${this.declared[order - 1]} ${order}-grams, as the header says, but got ${section.words.length}.`,
      );
    }
    if (order === 1) this.endVocabulary();
    const [contexts, words, lines] = [section.contexts.view(), section.words.view(), section.lines.view()];
    const [probabilities, backoffs] = [section.probabilities.view(), section.backoffs.view()];
    let before = -1;
    for (const at of sortByKey(contexts, this.table.words.length, sortByKey(words, this.vocabulary.length))) {
      if (before >= 0 && contexts[at] === contexts[before] && words[at] === words[before]) {
        this.fail(`this ${order}-gram is also on line ${lines[before]}. Remove one of them.`, lines[at]);
      }
      this.builder.add(contexts[at], words[at], probabilities[at], backoffs[at]);
      before = at;
    }
    this.builder.endOrder();
    this.table = this.builder.table();
    this.offsets = childOffsets(this.table);
    this.section = new Section();
  }
}

/** Reads a model in the ARPA format, gzipped or not. `name` is how errors refer to the file. */
export async function readArpa(source: TextSource, name = 'ARPA text'): Promise<NgramTable> {
  const reader = new ArpaReader(name);
  await forEachLine(source, name, (text, line) => reader.take(text, line));
  return reader.finish();
}
