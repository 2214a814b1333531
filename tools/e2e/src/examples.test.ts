import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { PACKAGES, ROOT } from '../../release/src/packages';
import { app } from './projects';
import { run } from './run';

const pages = [
  ...PACKAGES.map(({ folder }) => join(relative(ROOT, folder), 'README.md')),
  'README.md',
  'docs/install.md',
];

// A comment after `console.log(…)` begins with what that line prints.
test.each(pages.filter((page) => existsSync(join(ROOT, page))))('the first example of %s runs', (page) => {
  const example = /^```js\n([^]*?)^```/m.exec(readFileSync(join(ROOT, page), 'utf8'))?.[1];
  expect(example).toBeDefined();
  const printed = run(app(), ['node', '--input-type=module'], { input: example }).stdout.split('\n').filter(Boolean);
  for (const [, comment] of example!.matchAll(/^console\.log\(.*; \/\/ (.*)$/gm)) {
    expect({ comment, printed: printed.some((line) => comment.startsWith(line)) || printed }).toEqual({
      comment,
      printed: true,
    });
  }
});
