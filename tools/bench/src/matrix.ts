import type { Inputs, TextName } from './inputs';
import { timeChromium } from './interfaces/chromium';
import { timeCommand } from './interfaces/command';
import { timeLibrary } from './interfaces/library';
import type { Job } from './jobs';
import { cell, count, printHead, printRow } from './markdown';
import type { Measurement } from './processes';

export interface MatrixOptions {
  /** Chooses rows by their first two cells, as in "`segment` command". */
  only: RegExp;
  texts: TextName[];
  dialect: Job['options']['dialect'];
  workers: string;
  /** Whether every job gets the whole of every text. */
  full: boolean;
}

interface Row {
  name: string;
  feature: Job['feature'];
  model?: 'neural';
  /** The share of each long text that a slow job reads, unless the run is full. */
  share?: number;
  /** Whether it reads the tenfold text in Node, as only a full run does otherwise. */
  tenfold?: boolean;
}

const TEXT_ROWS: Row[] = [
  { name: '`tokenize`', feature: 'tokenize', tenfold: true },
  { name: '`analyze`', feature: 'analyze', share: 0.2 },
  { name: '`generate`', feature: 'generate', share: 0.04 },
  { name: '`segment`', feature: 'segment' },
  { name: '`normalize`', feature: 'normalize' },
  { name: '`disambiguate`, `fast`', feature: 'disambiguate', tenfold: true },
  { name: '`disambiguate`, `neural`', feature: 'disambiguate', model: 'neural', share: 0.2 },
  { name: '`translate`', feature: 'translate', share: 0.2 },
];

const START_ROWS: Row[] = [
  { name: '`load`, `fast`', feature: 'load' },
  { name: '`load`, `neural`', feature: 'load', model: 'neural' },
  { name: '`build`', feature: 'build' },
];

const INTERFACES = ['library', 'command', 'Chromium'] as const;
type Interface = (typeof INTERFACES)[number];

/** Times every feature through each interface. */
export class Matrix {
  private readonly inputs: Inputs;
  private readonly options: MatrixOptions;

  constructor(inputs: Inputs, options: MatrixOptions) {
    this.inputs = inputs;
    this.options = options;
  }

  /** The table of the features that read text, by interface and by text. */
  async printTexts(): Promise<void> {
    const { texts, full } = this.options;
    const notes = [
      'A cell has words a second or a time, then peak megabytes.',
      '`generate` is asked for the lemma and features of each word, and for one form in place of a sentence.',
      ...(full ? [] : ['A percentage is how much of each long text a slow job read, from its start.']),
    ];
    printHead(notes.join(' '), ['feature', 'through', ...texts.map((text) => this.headingOf(text))]);
    for (const row of TEXT_ROWS) {
      for (const through of INTERFACES.filter((it) => this.has(row, it))) {
        const cells = [row.share && !full ? `${row.name}, ${row.share * 100}%` : row.name, through];
        for (const text of texts) cells.push(await this.textCell(row, through, text));
        printRow(cells);
      }
    }
  }

  /** The table of loading and building, by interface. */
  async printStarts(): Promise<void> {
    const corpus = this.inputs.corpus();
    const notes = `\`load\` ends with a first result. \`build\` learns from ${count(corpus.words)} words of Curras, on \`egy\`.`;
    printHead(notes, ['job', ...INTERFACES]);
    for (const row of START_ROWS.filter((it) => INTERFACES.some((through) => this.has(it, through)))) {
      const { path } = row.feature === 'build' ? corpus : this.inputs.text('sentences');
      const cells = [row.name];
      for (const through of INTERFACES) {
        cells.push(this.has(row, through) ? cell(await this.time(row, through, path)) : '');
      }
      printRow(cells);
    }
  }

  private has({ name, feature }: Row, through: Interface): boolean {
    return this.options.only.test(`${name} ${through}`) && !(feature === 'tokenize' && through === 'command');
  }

  private headingOf(text: TextName): string {
    if (text === 'sentences') return 'one sentence, warm';
    return `${count(this.inputs.text(text).words)} words${text === 'unrepeated' ? ', all different' : ''}`;
  }

  private async textCell(row: Row, through: Interface, text: TextName): Promise<string> {
    const { full } = this.options;
    if (text === 'tenfold' && !full && (!row.tenfold || through === 'Chromium')) return '';
    const latency = text === 'sentences';
    const part = this.inputs.part(text, full || latency ? 1 : (row.share ?? 1));
    const { path, words } = row.feature === 'generate' ? await this.inputs.requests(part) : part;
    return cell(await this.time(row, through, path, latency), latency ? undefined : words);
  }

  private time({ feature, model }: Row, through: Interface, input: string, latency = false): Promise<Measurement> {
    const job: Job = { feature, options: { dialect: this.options.dialect, model: model ?? 'fast' }, input, latency };
    if (through === 'Chromium') return timeChromium(job, this.inputs.folder);
    return through === 'command' ? timeCommand(job, this.options.workers) : timeLibrary(job);
  }
}
