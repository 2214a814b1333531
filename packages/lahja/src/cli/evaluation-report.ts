import type { Cause, Evaluation, Metric } from '@lahja/paradigms';

const METRIC_NAMES: Record<Metric, string> = {
  pos: 'POS',
  pos5: 'POS5',
  lemma: 'lemma',
  lemmaLetters: 'lemma letters',
  coda: 'CODA',
  stem: 'stem',
  diac: 'vowels',
  tags: 'tags',
  all: 'All',
  full: 'Full',
};

const CAUSE_NAMES: Record<Cause, string> = {
  unknownWord: 'unknown word',
  missingAnalysis: 'missing analysis',
  wrongChoice: 'wrong choice',
};

const whole = (count: number): string => count.toLocaleString('en');
const row = (name: string, ...cells: string[]): string => name.padEnd(18) + cells.map((it) => it.padStart(10)).join('');

function scoreRows({ scores }: Evaluation): string[] {
  return Object.entries(scores).map(([metric, { words, recall, accuracy, of }]) => {
    const figures = row(METRIC_NAMES[metric as Metric], whole(words), recall.toFixed(1), accuracy.toFixed(1));
    return of === undefined ? figures : `${figures}  ${of.map((it) => METRIC_NAMES[it]).join(' + ')}`;
  });
}

function mistakeRows({ causes, mistakes }: Evaluation, listed: number): string[] {
  const wrong = Object.values(causes).reduce((a, b) => a + b);
  if (wrong === 0) return ['No mistakes.'];
  const kinds = Object.keys(causes) as Cause[];
  const shares = kinds.map((it) => row(CAUSE_NAMES[it], whole(causes[it]), ((100 * causes[it]) / wrong).toFixed(1)));
  const examples = kinds.flatMap((cause) => {
    const lines = mistakes
      .filter((it) => it.cause === cause)
      .slice(0, listed)
      .map(({ count, place, word, metric, expected, got }) => {
        const difference = `expected the ${METRIC_NAMES[metric]} "${expected}", got "${got}"`;
        return `${String(count).padStart(6)}  ${place}: word "${word}": ${difference}`;
      });
    return lines.length === 0 ? [] : ['', `Commonest, ${CAUSE_NAMES[cause]}:`, ...lines];
  });
  return [row('mistakes', 'words', '%'), ...shares, ...examples];
}

/** An evaluation for people to read, with up to `listed` mistakes of each cause. */
export function formatEvaluation(evaluation: Evaluation, listed: number): string {
  const { words, arabicWords, oov, analysesPerWord, lemmasPerWord, scores } = evaluation;
  const coverage = [
    `${whole(words)} words, ${whole(arabicWords)} of them Arabic`,
    `OOV ${oov.toFixed(1)}%, ${analysesPerWord.toFixed(1)} analyses and ${lemmasPerWord.toFixed(1)} lemmas a word`,
  ];
  const scored =
    Object.keys(scores).length === 0
      ? ['The corpus has no labels to score against.']
      : [row('', 'words', 'recall', 'accuracy'), ...scoreRows(evaluation), '', ...mistakeRows(evaluation, listed)];
  return `${[...coverage, '', ...scored].join('\n')}\n`;
}
