import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashText, LahjaError, type Normalizer } from '@lahja/core';
import { writeNeuralModel, type NeuralModel } from '@lahja/onnx';
import { readMesh, writeMesh } from './mesh-file';
import type { Passage } from './passages';
import { replaceFile } from './replace-file';
import type { Settings } from './settings';
import { readWordKeys, writeWords } from './words-file';

const TRAINER = fileURLToPath(new URL('../../../train/run', import.meta.url));

export interface Training {
  settings: Settings;
  /** Keeps what each stage makes, so that a second run goes on from there. */
  work: string;
  /** What tells this text from another that the work folder may hold, such as its files' names and times. */
  origin?: unknown;
  /** Reads the text, unless the work folder has it already. */
  passages(): Promise<Passage[]>;
  /** The folder with `wide.bin` and `narrow.bin`. Without one, they are trained on the passages. */
  vectors?: string;
  normalizer?: Normalizer;
  threads?: string;
}

/** What the trainer measured. */
export interface Results {
  ranker: NeuralModel['ranker'];
  heldOut: Record<string, Record<string, number>>;
  /** The largest difference between ONNX Runtime's scores and PyTorch's. */
  exportError: number;
  /** PyTorch's probability for each candidate of the held-out passages. */
  probabilities: number[];
}

/** Encodes the text, has the trainer train and export the networks, and returns the model's file. */
export async function trainNeural(training: Training): Promise<{ model: Uint8Array; results: Results }> {
  const { settings, work, threads = '1' } = training;
  const { count, mapped, spelling } = settings.words;
  const normalizer = mapped ? training.normalizer : undefined;
  mkdirSync(work, { recursive: true });
  const stage = async (name: string, inputs: unknown, make: () => Promise<Uint8Array | string>): Promise<string> => {
    const path = join(work, name.replace('*', (hashText(JSON.stringify(inputs)) >>> 0).toString(16)));
    if (existsSync(path)) console.error(`Using ${path}`);
    else replaceFile(path, await make());
    return path;
  };

  const mesh = await stage('mesh.*.bin', { ...settings.data, origin: training.origin }, async () =>
    writeMesh(await training.passages(), settings.data),
  );
  const { vocabulary, spellings, lines } = readMesh(readFileSync(mesh), mesh);
  const vectors = training.vectors ?? `${mesh}.vectors`;
  if (training.vectors === undefined && !existsSync(join(vectors, 'narrow.bin'))) {
    const plain = (word: string): string => normalizer?.canonical(word) ?? word;
    const text = await stage('text.*.txt', mesh, async () =>
      lines()
        .map((it) => it.map(plain).join(' '))
        .join('\n'),
    );
    const dimensions = Math.max(settings.tagger.wide, settings.tagger.narrow, 1);
    runTrainer('vectors', text, '--out', vectors, '--dimensions', `${dimensions}`, '--min-count', '2');
  }
  const inputs = [statSync(mesh).mtimeMs, mesh, vectors, count, normalizer !== undefined];
  const words = await stage('words.*.bin', inputs, () =>
    writeWords({ vocabulary, spellings, vectors, count, normalizer }),
  );

  const out = join(work, 'export');
  const json = JSON.stringify(settings);
  runTrainer('tagger', '--mesh', mesh, '--words', words, '--settings', json, '--out', out, '--threads', threads);
  const results = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')) as Results;
  const model = writeNeuralModel({
    vocabulary: { ...vocabulary, words: readWordKeys(readFileSync(words), words) },
    spelling,
    mapped: normalizer !== undefined,
    ranker: results.ranker,
    wordGraph: readFileSync(join(out, 'words.onnx')),
    sentenceGraph: readFileSync(join(out, 'sentences.onnx')),
  });
  return { model, results };
}

function runTrainer(...args: string[]): void {
  if (spawnSync(TRAINER, args, { stdio: ['ignore', 2, 2] }).status === 0) return;
  throw new LahjaError('bad-data', `"tools/train/run ${args[0]}" stopped. Run the same command again to resume.`);
}
