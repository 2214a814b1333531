// What is timed, written once for Node and Chromium. Lahja is imported late, since `load` times the import too.
import type { DataOptions, Lahja } from 'lahja';

type TextFeature = 'analyze' | 'segment' | 'normalize' | 'disambiguate' | 'translate';

export interface Job {
  feature: TextFeature | 'tokenize' | 'analyzer' | 'generate' | 'build' | 'load';
  options: Required<Pick<DataOptions, 'dialect' | 'model'>>;
  /** The input's path. `generate` reads lines of a lemma, a tab and features, and `build` a corpus. */
  input: string;
  /** Whether to time each line alone and give the median, in place of the time for all. */
  latency?: boolean;
}

/** The pack that `build` layers on. */
export const BASE = 'egy';

/** An app with many texts passes them in arrays. */
const BATCH = 64;

type Work = (lines: string[]) => unknown;

export function linesOf(text: string): string[] {
  return text.trimEnd().split('\n');
}

export async function timed(run: () => unknown): Promise<number> {
  const start = performance.now();
  await run();
  return (performance.now() - start) / 1000;
}

/** The median time for a line of the second half, after the first half has warmed things up. */
export async function latencyOf(lines: readonly string[], answer: (line: string) => unknown): Promise<number> {
  const times: number[] = [];
  for (const line of lines) times.push(await timed(() => answer(line)));
  const warm = times.slice(times.length >> 1).sort((a, b) => a - b);
  return warm[warm.length >> 1];
}

async function loaded({ options }: Job): Promise<Lahja> {
  return (await import('lahja')).load(options);
}

/** The analyzer alone, as CAMeL Tools' is timed: every analysis of every word, built in full, with no ranking. */
async function analyzerWork({ options }: Job): Promise<Work> {
  const { Lexicon, LexiconAnalyzer, readSection, realize, withBases } = await import('@lahja/core');
  const packs = [(await import('@lahja/pack-egy')).pack, (await import('@lahja/pack-msa')).pack];
  const lexicons = withBases(options.dialect, packs).map(
    async (pack) => new Lexicon(pack.manifest.name, await readSection(pack, 'lexicon')),
  );
  const analyzer = new LexiconAnalyzer(await Promise.all(lexicons));
  return (words) => words.forEach((word) => analyzer.candidates(word).map(realize));
}

async function workOf(job: Job): Promise<Work> {
  if (job.feature === 'analyzer') return analyzerWork(job);
  if (job.feature === 'tokenize') {
    const { tokenize } = await import('lahja');
    return (lines) => lines.map((line) => tokenize(line));
  }
  const lahja = await loaded(job);
  // Some features load or index their data when they are first called.
  if (job.feature === 'generate') {
    await lahja.generate('كتب');
    return (lines) => Promise.all(lines.map((line) => lahja.generate(...(line.split('\t') as [string, string]))));
  }
  const method: Work = lahja[job.feature as TextFeature];
  await method(['في']);
  return method;
}

/** The seconds that a job takes on its input's content. Only `load` and `build` include loading. */
export async function secondsFor(job: Job, content: string): Promise<number> {
  const lines = linesOf(content);
  if (job.feature === 'load') return timed(async () => (await loaded(job)).disambiguate(lines[0]));
  if (job.feature === 'build') {
    return timed(async () => (await import('lahja')).buildPack([{ name: job.input, content }], { bases: [BASE] }));
  }
  const work = await workOf(job);
  if (job.latency) return latencyOf(lines, (line) => work([line]));
  return timed(async () => {
    for (let at = 0; at < lines.length; at += BATCH) await work(lines.slice(at, at + BATCH));
  });
}
