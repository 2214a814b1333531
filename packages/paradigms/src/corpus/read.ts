import { LahjaError } from '@lahja/core';
import { mergeDeclarations } from '../tables/inventory';
import { isConllu, readConllu } from './conllu';
import type { Contents, Corpus, CorpusOptions, Problem, Report } from './corpus';
import { decodeText } from './decode';
import { isBlank, SEPARATORS, textGrid, workbookGrids, type GridRow } from './grid';
import { HEADER_REACH, HeaderFinder } from './header';
import { isMagold, readMagold } from './magold';
import { impliedHeader, readTable } from './table';
import { TagReader } from './tags';
import { areTriples, readUnimorph, UNIMORPH_FEATURE } from './unimorph';

/** Tells the formats apart, and reads each with the user's options. */
class CorpusReader {
  private readonly name: string;
  private readonly report: Report;
  private readonly headers: HeaderFinder;
  private readonly tags: TagReader;

  constructor(name: string, options: CorpusOptions, report: Report) {
    this.name = name;
    this.report = report;
    this.headers = new HeaderFinder(options);
    this.tags = new TagReader(options, report);
  }

  text(text: string): Contents {
    if (isMagold(this.name, text)) return readMagold(this.name, text, this.tags, this.report);
    if (isConllu(this.name, text)) return readConllu(this.name, text, this.tags, this.report);
    const opening = text.trimStart().split('\n', HEADER_REACH).join('\n');
    const [separator] = SEPARATORS.map((it) => ({ it, fit: this.fit(textGrid(this.name, opening, it)) }))
      .sort((a, b) => b.fit - a.fit)
      .map(({ it }) => it);
    return this.grid(textGrid(this.name, text, separator));
  }

  /** Joins the sheets that hold a corpus. Others, such as notes, are passed over. */
  workbook(sheets: GridRow[][]): Contents {
    const fitting = sheets.filter((rows) => this.fit(rows) > 0);
    const parts = (fitting.length > 0 ? fitting : [sheets[0] ?? []]).map((rows) => this.grid(rows));
    return {
      ...(parts.find(({ kind }) => kind !== 'dictionary') ?? parts[0]),
      sentences: parts.flatMap((it) => it.sentences ?? []),
      entries: parts.flatMap((it) => it.entries ?? []),
      skipped: parts.flatMap((it) => it.skipped ?? []),
      ignoredColumns: [...new Set(parts.flatMap((it) => it.ignoredColumns ?? []))],
    };
  }

  /** How well rows look like a corpus, from zero for not at all. */
  private fit(rows: readonly GridRow[]): number {
    const named = this.headers.find(rows)?.positions.size ?? 0;
    return named + Number(areTriples(rows) || impliedHeader(rows, this.tags) !== undefined);
  }

  private grid(rows: readonly GridRow[]): Contents {
    const named = this.headers.find(rows);
    const mayBeTriples = named === undefined || (named.width === 3 && named.positions.get('lemma') === 0);
    if (mayBeTriples && areTriples(rows)) return readUnimorph(rows, this.report);
    const header = named ?? impliedHeader(rows, this.tags);
    const features = this.headers.features.filter((name) => header?.positions.has(name));
    const hasFeatures = features.length > 0 || header?.positions.has('features') === true;
    if (header !== undefined)
      return readTable(rows, header, { tags: this.tags, features, hasFeatures, report: this.report });
    const first = rows.find((row) => !isBlank(row));
    if (first === undefined) return { kind: 'text' };
    const got = first.cells.join(' ').trim().slice(0, 80);
    throw new LahjaError(
      'bad-data',
      `${first.place}: expected a header that names "word" or "lemma", got "${got}". ` +
        'Add one, or name your own columns with --columns, such as Token=word,Base=lemma.',
    );
  }
}

/** A text without the Markdown fence that comes along when it is copied from a page or a chat. Its lines keep their numbers. */
function withoutFence(text: string): string {
  const [opening] = /^\s*```\w*(?=\n)/.exec(text) ?? [];
  const trimmed = text.trimEnd();
  if (opening === undefined || !trimmed.endsWith('\n```')) return text;
  return opening.replace(/```\w*/, '') + trimmed.slice(opening.length, -'```'.length);
}

function isWorkbook(name: string, bytes: Uint8Array): boolean {
  return /\.(xls[xm]?|ods)$/i.test(name) || [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte);
}

/** Reads as much of a corpus as it can, and lists every bad row. It throws only if the whole file is unreadable. */
export async function inspectCorpus(
  name: string,
  bytes: Uint8Array,
  options: CorpusOptions = {},
): Promise<{ corpus: Corpus; problems: Problem[] }> {
  const problems: Problem[] = [];
  const report: Report = (place, message) => problems.push({ place, severity: 'error', message });
  const reader = new CorpusReader(name, options, report);
  const contents = isWorkbook(name, bytes)
    ? reader.workbook(await workbookGrids(name, bytes))
    : reader.text(withoutFence(decodeText(name, bytes, options.encoding)));
  const corpus: Corpus = { name, sentences: [], entries: [], ignoredColumns: [], ...contents };
  const extra = new Set(
    corpus.sentences.flatMap((words) => words.flatMap((it) => it.features?.[UNIMORPH_FEATURE] ?? [])),
  );
  const declares = mergeDeclarations([
    options.declares,
    corpus.declares,
    extra.size > 0 ? { [UNIMORPH_FEATURE]: [...extra] } : {},
  ]);
  if (Object.keys(declares).length > 0) corpus.declares = declares;
  if (problems.length + corpus.sentences.length + corpus.entries.length === 0) {
    report(name, 'expected annotated words, but the file has none.');
  }
  return { corpus, problems };
}

/**
 * Reads a table (TSV, CSV or xlsx), CoNLL-U, UniMorph's triples, MADAMIRA's `.magold` or a word list. The name is for
 * telling the format and for messages: no file is opened. The first bad row throws a `LahjaError` with its line.
 *
 * @example
 * const corpus = await readCorpus('mine.csv', bytes, { columns: { Token: 'word' }, tags: { N: 'noun' } });
 */
export async function readCorpus(name: string, bytes: Uint8Array, options?: CorpusOptions): Promise<Corpus> {
  const { corpus, problems } = await inspectCorpus(name, bytes, options);
  if (problems.length === 0) return corpus;
  const more = problems.length > 1 ? ` "lahja check" lists all ${problems.length} errors.` : '';
  throw new LahjaError('bad-data', `${problems[0].place}: ${problems[0].message}${more}`);
}
