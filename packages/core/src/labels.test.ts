import { compileToy } from '../../../fixtures/toy/compile';
import { LexiconAnalyzer } from './analyzer/analyzer';
import { agreeingCandidates, type LabelledWord } from './labels';

const toy = compileToy();

test.each<[LabelledWord, string[]]>([
  [{ word: 'كتب' }, ['كَتَب', 'كِتاب']],
  [{ word: 'كتب', lemma: 'كتاب' }, ['كِتاب']],
  [{ word: 'درس', lemma: 'درس' }, ['دَرَس', 'دَرْس']],
  [{ word: 'درس', lemma: 'دَرْس' }, ['دَرْس']],
  [{ word: 'كتب', pos: ['verb', 'adj'] }, ['كَتَب']],
  [{ word: 'كتب', diac: 'كُتُب' }, ['كِتاب']],
  [{ word: 'كتب', features: { asp: '0' } }, ['كِتاب']],
  [{ word: 'كتبها', farasa: { segments: 'كتب+ها', tags: 'V+PRON' } }, ['كَتَب']],
  // The first layer must agree. A later one that nothing fits is passed over.
  [{ word: 'كتب', lemma: 'شمس', pos: ['verb'] }, []],
  [{ word: 'كتب', lemma: 'كتاب', pos: ['adv'] }, ['كِتاب']],
])('%j agrees with %j', async (label, lemmas) => {
  const candidates = new LexiconAnalyzer([(await toy).lexicon]).candidates(label.word);
  const agreeing = agreeingCandidates(label, candidates).map(({ stem }) => stem.lexeme.lemma);
  expect(agreeing.sort()).toEqual(lemmas.sort());
});

test('a case ending alone vouches for neither a noun nor the name that is spelled like it', async () => {
  const [noun] = new LexiconAnalyzer([(await toy).lexicon]).candidates('شمس');
  const declined = { ...noun, stem: { ...noun.stem, features: { cas: 'n' as const } } };
  const name = { ...noun, stem: { ...noun.stem, lexeme: { ...noun.stem.lexeme, pos: 'noun_prop' as const } } };
  expect(agreeingCandidates({ word: 'شمس', diac: 'شَمْسُ' }, [declined, name])).toEqual([]);
  expect(agreeingCandidates({ word: 'شمس', diac: 'شَمْس' }, [declined, name])).toEqual([declined, name]);
});
