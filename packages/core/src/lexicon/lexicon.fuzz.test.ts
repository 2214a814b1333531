import { compileLexicon } from '@lahja/paradigms';
import { expectToCope, FUZZ_TIMEOUT, mutatedContainer } from '../../../../fixtures/mutations';
import { compileToy } from '../../../../fixtures/toy/compile';
import { LexiconAnalyzer } from '../analyzer/analyzer';
import { realize } from '../realize';
import { Lexicon } from './lexicon';
import { writeLexicon } from './write';

jest.setTimeout(FUZZ_TIMEOUT);

test('a damaged lexicon analyzes words or is refused', async () => {
  const { pack } = await compileToy();
  await expectToCope(
    mutatedContainer(pack.sections.lexicon as Uint8Array),
    (bytes) => {
      const analyzer = new LexiconAnalyzer([new Lexicon('toy', bytes)]);
      for (const word of ['بيكتبوها', 'وبالمدرسه', 'والزعتر']) analyzer.candidates(word).map(realize);
    },
    200,
  );
});

test('what the format has no room for is refused, not written wrongly', async () => {
  const tables = compileLexicon((await compileToy()).source);
  const [first] = tables.lexemes;
  const long = [{ ...first, gloss: 'a'.repeat(70_000) }];
  const varied = Array.from({ length: 200 }, (_, at) => ({ ...first, pos: `pos${at}` as typeof first.pos }));
  expect(() => writeLexicon({ ...tables, lexemes: long })).toThrow('at most 65535 characters');
  expect(() => writeLexicon({ ...tables, lexemes: varied })).toThrow('at most 128 parts of speech');
});
