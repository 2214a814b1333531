import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readCorpus, type Evaluation } from '@lahja/paradigms';

const SAMPLE = 'fixtures/corpora/sample.tsv';
const scratch = mkdtempSync(join(tmpdir(), 'lahja-corpora-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function lahja(args: string[], input = ''): { status: number | null; stdout: string; stderr: string } {
  const main = ['--import', 'tsx', 'packages/lahja/src/cli/main.ts'];
  return spawnSync(process.execPath, [...main, ...args], { input, encoding: 'utf8' });
}

function file(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

const evaluation = (...args: string[]): Evaluation => JSON.parse(lahja(['evaluate', '--json', ...args]).stdout);

describe('check', () => {
  test('lists errors and warnings, and exits 1', () => {
    const { status, stdout } = lahja(['check', file('bad.csv', 'word,lemma,pos\nكتب,درس,verb\nبيت,بيت,nuon\n')]);
    expect(stdout).toMatch(/bad.csv:3: error: "nuon".*\n.*bad.csv:2: warning: the lemma.*\n.*1 error, 1 warning\n$/);
    expect(status).toBe(1);
  });

  test("takes a linguist's headers and tags, and exits 0 on a warning", () => {
    const corpus = file('own.csv', 'Arabic;Base;Class;Speaker\nكتب;درس;PAST;A\nطق;طق;ID;B\n');
    const tags = file('tags.tsv', '# ours\nPAST\tverb asp:p\nID=ideophone\n');
    const flags = ['--columns', 'Arabic=word,Base=lemma,Class=pos', '--tags', tags, '--declare', 'pos:ideophone'];
    const { status, stdout } = lahja(['check', corpus, ...flags]);
    expect(stdout).toContain('parts of speech: verb 1, ideophone 1');
    expect(stdout).toContain('ignored the columns Speaker');
    expect(status).toBe(0);
  });
});

describe('evaluate', () => {
  test.each(['tsv', 'conllu'])('our own %s output reads back, and scores 100', (format) => {
    const text = 'مابيحبهاش ياعم، "هاقولك" + بالبيت\nوكتبولي عليها 5 رسايل\n';
    const output = file(`own.${format}`, lahja(['disambiguate', '--dialect', 'egy', '--format', format], text).stdout);
    const { words, scores, mistakes } = evaluation(output, '--dialect', 'egy');
    expect(mistakes).toEqual([]);
    expect([words, scores.full!.accuracy, scores.full!.of]).toEqual([12, 100, ['pos', 'tags', 'lemma', 'diac']]);
  });

  test('so does the output of a pack that was built from lemmas alone', () => {
    const corpus = file('lemmas.csv', 'word,lemma\nبيت,بيت\nوبيتها,بيت\nقلم,قلم\nوقلمها,قلم\nوكتابها,كتاب\n');
    const pack = join(scratch, 'pack');
    lahja(['build', corpus, '--out', pack]);
    const draft = file('draft.tsv', lahja(['disambiguate', '--pack', pack, '--format', 'tsv'], 'وبيتها كتاب\n').stdout);
    expect(evaluation(draft, '--pack', pack)).toMatchObject({ words: 2, mistakes: [] });
  });

  test('prints a table, and the mistakes with their places', () => {
    const { stdout } = lahja(['evaluate', file('wrong.csv', 'word,pos\nالولد,noun\nبيكتب,adv\n'), '--dialect', 'egy']);
    expect(stdout).toMatch(/\nPOS +2 +50.0 +50.0\n/);
    expect(stdout).toContain('wrong.csv:3: word "بيكتب": expected the POS "adv", got "verb"');
  });

  test('a fold knows nothing of its own words, unless a base does', async () => {
    const { sentences } = await readCorpus(SAMPLE, readFileSync(SAMPLE));
    expect(evaluation(SAMPLE, '--folds', '2', '--no-completion')).toMatchObject({
      words: sentences.flat().length,
      oov: 100,
    });
    expect(evaluation(SAMPLE, '--folds', '2', '--base', 'egy').oov).toBe(0);
  });

  test.each([
    [['--folds', '2', '--dialect', 'egy'], '--folds builds its own packs'],
    [['--base', 'egy'], 'Add --folds'],
  ])('%j is bad usage', (flags, message) => {
    expect(lahja(['evaluate', SAMPLE, ...flags])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

test("generate takes UniMorph's tags as it takes ours", () => {
  const lines = ['pos:verb asp:i per:1 num:p', 'V;IPFV;1;PL', 'V;IPFV;NOM(PL,1)'].map((tags) => `كتب\t${tags}\n`);
  const [ours, ...theirs] = lahja(['generate', '--dialect', 'egy'], lines.join('')).stdout.trimEnd().split('\n');
  expect(ours).toMatch(/^ن/);
  expect(theirs).toEqual([ours, ours]);
});
