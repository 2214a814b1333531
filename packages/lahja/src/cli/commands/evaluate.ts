import { LahjaError } from '@lahja/core';
import type { Lahja } from '@lahja/engine';
import { outcomesOf, Scorer, splitFolds, type Corpus } from '@lahja/paradigms';
import { buildPack } from '../../build';
import { load } from '../../load';
import type { Command, FlagValues, Host } from '../command';
import { CORPUS_FLAGS, readCorpora } from '../corpus-files';
import { formatEvaluation } from '../evaluation-report';
import { countFlag, DATA_FLAGS, loadFor } from '../flags';
import { writeToStream } from '../output';
import { BUILD_FLAGS, buildOptionsOf } from './build';

const LISTED_MISTAKES = 10;

async function score(lahja: Lahja, corpora: readonly Corpus[], scorer: Scorer): Promise<void> {
  for (const corpus of corpora) for await (const outcome of outcomesOf(lahja, corpus)) scorer.add(outcome);
  lahja.dispose();
}

/** Pools the words of all folds, each scored by a pack that was built without it. */
async function crossValidate(
  corpora: readonly Corpus[],
  folds: number,
  flags: FlagValues,
  scorer: Scorer,
  stderr: Host['stderr'],
): Promise<void> {
  for (const [at, { training, test }] of splitFolds(corpora, folds).entries()) {
    stderr.write(`fold ${at + 1} of ${folds}\n`);
    await score(await load({ pack: await buildPack(training, buildOptionsOf(flags)) }), test, scorer);
  }
}

/** Either a pack is given, or each fold builds its own. */
function checkFlags(flags: FlagValues): void {
  const folded = flags.folds !== undefined;
  const misplaced = Object.keys(folded ? DATA_FLAGS : BUILD_FLAGS).find((flag) => flag in flags);
  if (misplaced === undefined) return;
  const problem = folded
    ? `--folds builds its own packs, so it cannot take --${misplaced}. To layer them on a pack, use --base.`
    : `--${misplaced} says how to build each fold's pack. Add --folds, or score a pack with --dialect or --pack.`;
  throw new LahjaError('bad-option', problem);
}

export const evaluate: Command = {
  operands: 'CORPUS…',
  flags: {
    ...DATA_FLAGS,
    folds: { value: 'N', help: 'cross-validate: build from all but one part of the corpus, and score on that' },
    ...BUILD_FLAGS,
    ...CORPUS_FLAGS,
    'loose-vowels': { help: "accept a lemma's or a word's vowels unless they contradict the corpus's" },
    mistakes: { value: 'N', help: `how many mistakes of each cause to list (default: ${LISTED_MISTAKES})` },
    json: { help: 'write the figures and every mistake as JSON' },
  },
  async run(flags, files, { stdout, stderr }) {
    checkFlags(flags);
    const folds = countFlag(flags, 'folds');
    const listed = countFlag(flags, 'mistakes') ?? LISTED_MISTAKES;
    const corpora = await readCorpora(files, flags, stderr);
    if (corpora.every(({ sentences }) => sentences.length === 0)) {
      throw new LahjaError('bad-data', `Expected annotated words to score, but ${files[0]} is a word list.`);
    }
    const scorer = new Scorer({ looseVowels: flags['loose-vowels'] === true });
    if (folds === undefined) await score(await loadFor(flags), corpora, scorer);
    else await crossValidate(corpora, folds, flags, scorer, stderr);
    const evaluation = scorer.result();
    const output = flags.json ? `${JSON.stringify(evaluation)}\n` : formatEvaluation(evaluation, listed);
    await writeToStream([output], stdout);
  },
};
