import { readFileSync } from 'node:fs';
import { Lexicon, LexiconAnalyzer, realize, writeLexicon } from '@lahja/core';
import { expectToCope, FUZZ_TIMEOUT, mutatedText } from '../../../../fixtures/mutations';
import { fromAlmor, readAlmor } from '.';

jest.setTimeout(FUZZ_TIMEOUT);

test('a damaged database analyzes words or is refused', () =>
  expectToCope(
    mutatedText(readFileSync('fixtures/almor/tiny.db', 'utf8')),
    (text) => {
      const lexicon = new Lexicon('tiny', writeLexicon(fromAlmor(readAlmor('tiny.db', text)).tables));
      for (const word of ['والشمس', 'كتبه', 'زخطلوف']) new LexiconAnalyzer([lexicon]).candidates(word).map(realize);
    },
    150,
  ));

test('a feature may have a name that every object inherits', () => {
  const text = readFileSync('fixtures/almor/tiny.db', 'utf8').replace('DEFINE source', 'DEFINE valueOf valueOf:x\n$&');
  expect(fromAlmor(readAlmor('tiny.db', text)).declares.valueOf).toEqual(['x']);
});
