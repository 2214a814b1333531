import { basename } from 'node:path';
import { ROOT } from '../../release/src/packages';
import { tarballs } from './projects';
import { run } from './run';

describe.each(tarballs().map((file) => [basename(file), file]))('%s', (_, file) => {
  test('passes publint', () => {
    expect(run(ROOT, ['node_modules/.bin/publint', 'run', file, '--strict']).stdout).not.toMatch(/Errors|Warnings/);
  });

  test('has the right types for every kind of import', () => {
    expect(run(ROOT, ['node_modules/.bin/attw', file, '--no-definitely-typed']).stdout).toMatch('No problems found');
  });
});
