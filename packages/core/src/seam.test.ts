import fc from 'fast-check';
import { compileToy } from '../../../fixtures/toy/compile';
import { applyJoins, compileJoins } from './joins';
import type { JoinRule, Morph } from './lexicon/tables';
import { Seam } from './seam';

const pieces = (...all: string[]) => fc.array(fc.constantFrom(...all), { maxLength: 3 }).map((it) => it.join(''));
const morphs = fc.record({ form: pieces('ت', 'ن', 'ا', 'و', '\u064e', '\u0652'), tag: fc.constantFrom('PV', 'DET') });
const patterns = pieces('ت', 'ا', 'ـ', 'ف', '[تن]', '\u064e');
const templates = fc.constantFrom('', '0', 'ـ', 'ـن', 'ف', 'ات');
const tags = fc.constantFrom<string[]>([], ['PV'], ['D*']);
const rules = fc.array(
  fc.record({
    left: patterns,
    right: patterns,
    leftTags: tags,
    rightTags: tags,
    newLeft: templates,
    newRight: templates,
  }),
  { maxLength: 12 },
);

function bothWays(given: JoinRule[], left: Morph, right: Morph): string[][] {
  const [before, after] = [new Seam(compileJoins(given), 'left', left), new Seam(compileJoins(given), 'right', right)];
  // A seam that has met another stem must give the same.
  before.meet(left.form, left.tag);
  before.meet(right.form, right.tag);
  after.meet(left.form, left.tag);
  return [
    [before.morph.form, before.form],
    [after.form, after.morph.form],
  ];
}

test('a seam gives what applying each rule in turn gives, from either side', () => {
  const agrees = fc.property(rules, morphs, morphs, (given, left, right) => {
    const forms = applyJoins(compileJoins(given), left, right).map(({ form }) => form);
    expect(bothWays(given, left, right)).toEqual([forms, forms]);
  });
  fc.assert(agrees, { seed: 1, numRuns: 1500 });
});

test('the article becomes the sun letter after it', async () => {
  const { joins } = (await compileToy()).lexicon.meta;
  const [[article, stem]] = bothWays(joins, { form: 'اِلْ', tag: 'DET' }, { form: 'شَمْس', tag: 'NOUN' });
  expect((article + stem).normalize('NFC')).toBe('اِلشَّمْس'.normalize('NFC'));
});
