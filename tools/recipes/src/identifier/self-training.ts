import { hashText, type DialectIdentifier } from '@lahja/core';
import { openIdentifier, trainIdentifier, type DialectText } from '@lahja/tagger';
import type { Corpus } from './corpora';
import { arabicWords } from './words';

const ROUNDS = 2;
/** How many times likelier a line is to be in its collectors' dialect than in a given other one. */
const LABEL_ODDS = 8;
/** The same for MSA, which every collection has much of. */
const STANDARD_ODDS = 5;
const LEAST_PROBABILITY = 0.7;
/** A model is too sure of text from other sources than its own. */
const SHARPNESS = 0.9;

interface Line {
  words: string[];
  source: Corpus;
  /** Which of two halves it is in. Each half is relabelled by a model of the other, which cannot have memorized it. */
  half: number;
  /** Undefined while a line of an unlabelled source is in doubt. */
  dialect: string | undefined;
}

/** Labels the corpora's distinct lines, correcting loose labels and leaving out the unlabelled lines that stay in doubt. */
export function labelCorpora(corpora: readonly Corpus[]): DialectText[] {
  const lines = distinctLines(corpora);
  for (let round = 0; round < ROUNDS; round++) {
    const judges = [0, 1].map((half) => {
      const texts = labelled(lines.filter((line) => !line.source.loose || line.half !== half));
      return openIdentifier(
        trainIdentifier(texts, { epochs: 1, seed: round, sharpness: SHARPNESS }),
        'The interim identifier',
      );
    });
    for (const line of lines) if (line.source.loose) line.dialect = relabel(line, judges[line.half]);
  }
  return labelled(lines);
}

function distinctLines(corpora: readonly Corpus[]): Line[] {
  return corpora.flatMap((source) => {
    const texts = new Set(source.lines.map((line) => arabicWords(line).join(' ')));
    texts.delete('');
    return [...texts].map((text) => ({
      words: text.split(' '),
      source,
      half: hashText(text) & 1,
      dialect: source.dialect,
    }));
  });
}

function labelled(lines: readonly Line[]): DialectText[] {
  return lines.flatMap(({ words, dialect, source }) => (dialect ? { words, dialect, weight: source.weight } : []));
}

/** A line in doubt keeps its source's label: dropping it would make the words that dialects share look telling. */
function relabel({ words, source }: Line, judge: DialectIdentifier): string | undefined {
  const odds = (dialect: string): number => {
    if (dialect === source.dialect) return LABEL_ODDS;
    return source.dialect && dialect === 'msa' ? STANDARD_ODDS : 1;
  };
  return (
    surestDialect(
      Object.entries(judge.probabilities(words)).map(([dialect, probability]) => [
        dialect,
        probability * odds(dialect),
      ]),
      LEAST_PROBABILITY,
    ) ?? source.dialect
  );
}

/** The likeliest dialect, if it has at least the share `least` of all the weight. */
function surestDialect(weights: [dialect: string, weight: number][], least: number): string | undefined {
  const sum = weights.reduce((total, [, weight]) => total + weight, 0);
  const [dialect, weight] = weights.reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return weight >= least * sum ? dialect : undefined;
}
