import { checkCorpus, type CorpusCheck } from '@lahja/paradigms';
import type { Command } from '../command';
import { CORPUS_FLAGS, omissionsOf, readEach } from '../corpus-files';
import { writeToStream } from '../output';

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

function sizeOf({ kind, words, sentences, distinctWords, lemmas }: CorpusCheck): string {
  if (kind === 'dictionary') return `a word list of ${counted(words, 'entry', 'entries')}`;
  const size =
    kind === 'forms' ? counted(words, 'form') : `${counted(words, 'word')} in ${counted(sentences, 'sentence')}`;
  return `${size}, ${distinctWords.toLocaleString('en')} distinct, ${counted(lemmas, 'lemma')}`;
}

function summaryOf(check: CorpusCheck): string[] {
  if (check.kind === undefined) return [];
  // Rounded down, so that 100% means every word.
  const layers = Object.entries(check.layers).map(([layer, n]) => `${layer} ${Math.floor((100 * n) / check.words)}%`);
  const parts = Object.entries(check.partsOfSpeech).map(([pos, n]) => `${pos} ${n}`);
  return [
    `${check.name}: ${sizeOf(check)}`,
    `  layers: ${layers.join(', ') || 'none'}`,
    ...(parts.length > 0 ? [`  parts of speech: ${parts.join(', ')}`] : []),
    ...omissionsOf(check),
  ];
}

function report(check: CorpusCheck): string {
  const problems = check.problems.map(({ place, severity, message }) => `${place}: ${severity}: ${message}`);
  const errors = check.problems.filter(({ severity }) => severity === 'error').length;
  const total = `${check.name}: ${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  return `${[...summaryOf(check), ...problems, total].join('\n')}\n`;
}

export const check: Command = {
  operands: 'CORPUS…',
  flags: { ...CORPUS_FLAGS, json: { help: 'write a line of JSON for each corpus' } },
  async run(flags, files, { stdout }) {
    const checks = await readEach(files, flags, checkCorpus);
    const failed = checks.some(({ problems }) => problems.some(({ severity }) => severity === 'error'));
    if (failed) process.exitCode = 1;
    const output = flags.json ? checks.map((it) => `${JSON.stringify(it)}\n`).join('') : checks.map(report).join('\n');
    await writeToStream([output], stdout);
  },
};
