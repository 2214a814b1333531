// Draws the learning curve of Eskander et al. (2016): packs built from more and more of a corpus, scored on a suite.
// Usage: tsx tools/recipes/src/learning-curve.ts CORPUS SUITE.jsonl OUT.svg
import { readFileSync, writeFileSync } from 'node:fs';
import { readCorpus, type Corpus } from '@lahja/paradigms';
import { buildPack, load, type BuildOptions, type Lahja } from 'lahja';
import { plotLines, type Line } from './plot';

const SIZES = [5000, 15_000, 45_000];

const SYSTEMS: [string, BuildOptions][] = [
  ['with a base (egy)', { bases: ['egy'] }],
  ['completion', {}],
  ['look-up', { completion: false }],
];

/** A sentence of a suite. A word that is not scored has no answer. */
interface Sentence {
  words: string[];
  gold: ({ lemma: string } | null)[];
}

function firstWords(corpus: Corpus, size: number): Corpus {
  let words = 0;
  return { ...corpus, sentences: corpus.sentences.filter(({ length }) => (words += length) <= size) };
}

/** The percentages of tokens whose exact lemma is among the analyses that are not guesses, and is the one chosen. */
async function score(lahja: Lahja, suite: readonly Sentence[]): Promise<[recall: number, accuracy: number]> {
  let [tokens, listed, chosen] = [0, 0, 0];
  for (const { words, gold } of suite) {
    const all = await lahja.analyze(words.join(' '), { pretokenized: true });
    const best = await lahja.disambiguate(words.join(' '), { pretokenized: true });
    gold.forEach((answer, at) => {
      if (answer === null) return;
      const known = all.tokens[at].analyses.filter(({ source }) => source !== 'guess').map(({ lemma }) => lemma);
      const isRight = (lemma: string): boolean => lemma.normalize() === answer.lemma.normalize();
      tokens++;
      listed += Number((known.length > 0 ? known : [words[at]]).some(isRight));
      chosen += Number(isRight(best.tokens[at].lemma));
    });
  }
  return [(100 * listed) / tokens, (100 * chosen) / tokens];
}

const [corpusFile, suiteFile, out] = process.argv.slice(2);
const corpus = await readCorpus(corpusFile, readFileSync(corpusFile));
const suite = readFileSync(suiteFile, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Sentence);

const [recall, accuracy]: Line[][] = [[], []];
for (const [name, options] of SYSTEMS) {
  const scores: [number, number][] = [];
  for (const size of SIZES) {
    const pack = await buildPack([firstWords(corpus, size)], options);
    scores.push(await score(await load({ pack }), suite));
    console.log([name, size, ...scores.at(-1)!.map((it) => it.toFixed(1))].join('\t'));
  }
  recall.push({ name, values: scores.map(([value]) => value) });
  accuracy.push({ name, values: scores.map(([, value]) => value) });
}
const panels = [
  { title: 'Analyzer: exact lemma among the analyses (%)', lines: recall },
  { title: 'Tagger: exact lemma chosen (%)', lines: accuracy },
];
writeFileSync(
  out,
  plotLines(
    panels,
    SIZES.map((size) => `${size / 1000}k words`),
  ),
);
