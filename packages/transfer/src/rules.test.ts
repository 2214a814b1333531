import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRows } from '@lahja/core';
import { translate, type Dialect } from 'lahja';

const DIALECTS: Dialect[] = ['egy', 'lev', 'glf', 'irq'];

function table(pack: string, path: string): { name: string; text: string }[] {
  return [{ name: pack, text: readFileSync(join(process.cwd(), 'packages', `pack-${pack}`, 'tables', path), 'utf8') }];
}

const COLUMNS = ['rule', 'example', 'msa'] as const;
const EXAMPLES = [
  ...readRows(table('msa', 'colloquial/transfer/rules.tsv'), [...COLUMNS, 'dialect']).map(({ cells }) => cells),
  ...DIALECTS.flatMap((dialect) =>
    readRows(table(dialect, 'transfer/rules.tsv'), COLUMNS).map(({ cells }) => ({ ...cells, dialect })),
  ),
];

// The examples are too short for the models to be sure of, and must not hang on one training of them.
test.each(EXAMPLES)(
  '$rule: $example is $msa',
  async ({ dialect, example, msa }) => {
    const { alternatives } = await translate(example, { dialect: dialect as Dialect, model: 'fast', top: 5 });
    expect(alternatives!.map(({ text }) => text)).toContain(msa);
  },
  120_000,
);
