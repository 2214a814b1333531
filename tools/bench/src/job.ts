// Times one job of the library in a process of its own, and prints the result as JSON: job.js JOB INPUT OPTIONS.
import { readFileSync } from 'node:fs';
import type { DataOptions, Lahja } from 'lahja';

const [job, path, json] = process.argv.slice(2);
const options = JSON.parse(json) as DataOptions;
const lines = readFileSync(path, 'utf8').trimEnd().split('\n');

/** An app with many texts passes them in arrays. */
const BATCH = 64;
const REPEATS = 501;

async function timed(run: () => unknown): Promise<number> {
  const start = performance.now();
  await run();
  return (performance.now() - start) / 1000;
}

async function loaded(): Promise<Lahja> {
  return (await import('lahja')).load(options);
}

/** The analyzer alone, as CAMeL Tools' is timed: every analysis of every word, built in full, with no ranking. */
async function analyzer(): Promise<number> {
  const { Lexicon, LexiconAnalyzer, readSection, realize } = await import('@lahja/core');
  const packs = [(await import('@lahja/pack-egy')).pack, (await import('@lahja/pack-msa')).pack];
  const lexicons = packs.map(async (pack) => new Lexicon(pack.manifest.name, await readSection(pack, 'lexicon')));
  const all = await Promise.all(lexicons);
  const own = new LexiconAnalyzer(all.slice(all.findIndex(({ name }) => name === options.dialect)));
  return timed(() => lines.forEach((word) => own.candidates(word).map(realize)));
}

async function seconds(): Promise<number> {
  if (job === 'load') return timed(async () => (await loaded()).disambiguate(lines[0]));
  if (job === 'analyzer') return analyzer();
  if (job === 'tokenize') {
    const { tokenize } = await import('lahja');
    return timed(() => lines.forEach((line) => tokenize(line)));
  }
  const lahja = await loaded();
  if (job === 'sentence') {
    const times: number[] = [];
    for (let run = 0; run < REPEATS; run++) times.push(await timed(() => lahja.disambiguate(lines[0])));
    return times.sort((a, b) => a - b)[REPEATS >> 1];
  }
  const method = lahja[job as 'analyze'];
  return timed(async () => {
    for (let at = 0; at < lines.length; at += BATCH) await method(lines.slice(at, at + BATCH));
  });
}

console.log(JSON.stringify({ seconds: await seconds(), megabytes: process.resourceUsage().maxRSS / 1024 }));
