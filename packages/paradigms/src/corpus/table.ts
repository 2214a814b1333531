import { fromBuckwalterTags, splitTagged } from './buckwalter-tags';
import type { Contents, CorpusWord, DictionaryEntry, Report } from './corpus';
import { withoutGaps } from './gaps';
import { isBlank, plainNumber, type GridRow } from './grid';
import type { Header } from './header';
import { bareLemma } from './lemma';
import { isOverlong } from './overlong';
import { areLabels, mergeTaggings, type TagReader } from './tags';

/** What a reader of tables needs beside the rows. */
export interface TableContext {
  tags: TagReader;
  /** The features that have a column of their own. */
  features: readonly string[];
  /** Whether any column holds features. */
  hasFeatures: boolean;
  report: Report;
}

/** A row's cell in one of our columns, or nothing where it is empty. */
type Cell = (column: string) => string | undefined;

/** MADAMIRA's mark on Latin-script words, which some corpora keep, garbled, in place of the word. */
const RESIDUE = /^@@L/;

function cellsOf({ cells }: GridRow, { positions }: Header): Cell {
  const word = cells[positions.get('word') ?? -1];
  return (column) => {
    const cell = cells[positions.get(column) ?? -1];
    // A dash or an underscore stands for an empty cell, unless that is the word.
    return cell === '' || (cell !== word && (cell === '-' || cell === '_')) ? undefined : cell;
  };
}

function splitAtPlus(cell?: string): string[] | undefined {
  const pieces = cell?.split('+').flatMap((piece) => piece.trim() || []);
  return pieces?.length === 0 ? [cell!] : pieces;
}

function segmentationOf(cell: Cell): Pick<CorpusWord, 'segments' | 'bw'> {
  const tags = cell('bw');
  const { segments, bw } = tags?.includes('/') ? splitTagged(tags) : { segments: undefined, bw: splitAtPlus(tags) };
  return { segments: splitAtPlus(cell('segments')) ?? segments, bw };
}

function wordOf(place: string, word: string, cell: Cell, { tags, features, hasFeatures }: TableContext): CorpusWord {
  const { segments, bw } = segmentationOf(cell);
  const given = mergeTaggings(
    tags.pos(place, cell('pos') ?? ''),
    cell('features') === undefined ? undefined : tags.tags(place, cell('features')!),
    ...features.map((name) => (cell(name) === undefined ? undefined : tags.feature(place, name, cell(name)!))),
  );
  const derived = bw && (tags.mapping(bw.join('+')) ?? fromBuckwalterTags(bw, segments));
  // Someone who corrects the part of speech may leave the old Buckwalter tags beside it.
  const applies = given.features === undefined && (given.pos === undefined || given.pos === derived?.pos);
  const tagging = mergeTaggings(applies ? derived : { pos: derived?.pos }, given);
  // Where Buckwalter tags are all that a corpus has, a bare NOUN says that the word has no affixes.
  if (hasFeatures && !areLabels(tagging.features)) delete tagging.features;
  const lemma = cell('lemma');
  return withoutGaps({
    place,
    word,
    coda: cell('coda'),
    diac: cell('diac'),
    lemma: lemma && bareLemma(lemma),
    root: cell('root'),
    ...tagging,
    segments,
    bw,
    gloss: cell('gloss'),
    msa: cell('msa'),
  });
}

/** The rows below the header, without comments, repeats of the header, and those whose cells can't be told apart. */
function* bodyOf(rows: readonly GridRow[], { at, width, positions }: Header, report: Report): Iterable<GridRow> {
  const heading = rows[at]?.cells.join('\t');
  for (const row of rows.slice(at + 1)) {
    const { place, cells, broken } = row;
    if (broken) report(place, 'a quotation mark is not closed. Write one that is a word as """".');
    else if (/^#\s/.test(cells[0])) continue;
    else if ([...positions.values()].some((it) => isOverlong(place, cells[it] ?? '', report))) continue;
    else if (cells.slice(width).some((cell) => cell !== '')) {
      report(
        place,
        `expected ${width} cells, got ${cells.length}. Put quotation marks around a cell with a separator.`,
      );
    } else yield cells.join('\t') === heading ? { place, cells: [] } : row;
  }
}

function readText(rows: readonly GridRow[], header: Header, context: TableContext): Contents {
  const sentences: CorpusWord[][] = [[]];
  const skipped: string[] = [];
  let current: string | undefined;
  for (const row of bodyOf(rows, header, context.report)) {
    const cell = cellsOf(row, header);
    const word = cell('word');
    const [sentence, rank] = [cell('sentence'), cell('rank')].map((it) => it && plainNumber(it));
    // A sentence's number may stand on its first row alone, as merged cells leave it.
    if (header.positions.has('sentence') ? (sentence ?? current) !== current : isBlank(row)) sentences.push([]);
    current = sentence ?? current;
    if (rank !== undefined && !/^\d+$/.test(rank)) {
      context.report(row.place, `expected a whole number for rank, got "${rank}". The row to keep has 1.`);
    } else if (Number(rank ?? 1) !== 1) continue;
    else if (word === undefined) {
      const stray = ['lemma', 'pos', 'coda', 'diac', 'segments', 'bw'].find((column) => cell(column) !== undefined);
      if (stray) context.report(row.place, `expected a word beside the ${stray} "${cell(stray)}". Fill it in.`);
    } else if (RESIDUE.test(word) || RESIDUE.test(cell('lemma') ?? '')) skipped.push(row.place);
    else sentences[sentences.length - 1].push(wordOf(row.place, word, cell, context));
  }
  return { kind: 'text', sentences: sentences.filter((words) => words.length > 0), skipped };
}

function readEntries(rows: readonly GridRow[], header: Header, { tags, report }: TableContext): Contents {
  const entries: DictionaryEntry[] = [];
  for (const row of bodyOf(rows, header, report)) {
    if (isBlank(row)) continue;
    const { place } = row;
    const cell = cellsOf(row, header);
    const [lemma, tag] = [cell('lemma') ?? cell('word'), cell('pos')];
    if (lemma === undefined || tag === undefined) {
      report(place, `expected a lemma and its part of speech, such as noun, got "${row.cells.join(' ').trim()}".`);
      continue;
    }
    const pos = tags.pos(place, tag)?.pos;
    const plural = cell('plural')
      ?.match(/[^\s,،;؛/|][^\n,،;؛/|]*/g)
      ?.map((form) => form.trim());
    const rest = { plural, gloss: cell('gloss'), msa: cell('msa'), root: cell('root') };
    if (pos !== undefined) entries.push(withoutGaps({ place, lemma: bareLemma(lemma), pos, ...rest }));
  }
  return { kind: 'dictionary', entries };
}

/** The columns of a word list, in the order that they have where there is no header. */
const ENTRY_COLUMNS = ['lemma', 'pos', 'plural', 'gloss', 'msa', 'root'];

/** The header that a word list would have, if the rows are one without it. */
export function impliedHeader(rows: readonly GridRow[], tags: TagReader): Header | undefined {
  const first = rows.find((row) => !isBlank(row) && !row.cells[0].startsWith('#'));
  if (tags.findPos(first?.cells[1] ?? '') === undefined) return undefined;
  const positions = new Map(ENTRY_COLUMNS.map((column, at) => [column, at]));
  return { at: -1, positions, width: positions.size, ignored: [] };
}

/** Reads a table as running text, or as a word list where it has lemmas but no words, or plurals but no lemmas. */
export function readTable(rows: readonly GridRow[], header: Header, context: TableContext): Contents {
  const { positions } = header;
  const isList = !positions.has('word') || (positions.has('plural') && !positions.has('lemma'));
  const unused = [...positions].filter(([name]) =>
    isList ? name !== 'word' && !ENTRY_COLUMNS.includes(name) : name === 'plural',
  );
  if (isList && !positions.has('pos')) {
    const remedy = 'A corpus needs a "word" column, and a word list a "pos" column. Name yours with --columns.';
    context.report(rows[header.at].place, `the header has only ${[...positions.keys()].join(', ')}. ${remedy}`);
    return { kind: 'dictionary' };
  }
  const ignoredColumns = [...header.ignored, ...unused.map(([, position]) => rows[header.at].cells[position])];
  return { ...(isList ? readEntries : readText)(rows, header, context), ignoredColumns };
}
