import { hashText, LexiconAnalyzer, realize, type Analyzer, type ScoredWord, type Tagger } from '@lahja/core';
import { FastTagger } from '@lahja/tagger';
import { compileToy } from '../../../fixtures/toy/compile';
import { WordMemory } from './word-memory';

const WORDS = ['بيكتبوها', 'وبالمدرسه', 'كتيييير', 'ياشمس', 'والزعتر', 'كتب'];
const tagger = new FastTagger(() => []);
let toy: Analyzer;
beforeAll(async () => {
  toy = new LexiconAnalyzer([(await compileToy()).lexicon]);
});

function content({ letters, candidates, probabilities }: ScoredWord): unknown {
  const fields = candidates.map((it) => [realize(it), it.letters, it.stemStart, it.stemEnd, it.cost, it.borrowed]);
  return { letters, fields, probabilities: [...probabilities] };
}

/** Reads words through a memory, checks each against a fresh analysis, and returns those that it had analyzed. */
function analyzed(words: string[], own: Tagger = tagger, mostWords?: number): string[] {
  const asked: string[] = [];
  const counting = { dialect: 'toy', candidates: (word: string) => (asked.push(word), toy.candidates(word)) };
  const memory = new WordMemory([counting], own, true, mostWords);
  for (const word of words) {
    memory.makeRoom();
    const fresh = tagger.score(word, toy.candidates(word), 'toy', true);
    expect(content(memory.scored(memory.numberOf(word), 0, word))).toEqual(content(fresh));
  }
  return asked;
}

const rounds = (count: number): string[] => Array.from({ length: count }, () => WORDS).flat();

test('a word is analyzed once, and reads the same from the archive and when it is frequent', () => {
  expect(analyzed(rounds(6))).toEqual(WORDS);
});

test('a full memory starts afresh', () => {
  expect(analyzed(rounds(2), tagger, 3)).toEqual(rounds(2));
});

test('with a tagger that cannot restore its words, frequent ones are still kept', () => {
  const own = { score: tagger.score.bind(tagger), pool: tagger.pool.bind(tagger), rank: tagger.rank.bind(tagger) };
  expect(analyzed(rounds(9), own)).toEqual(rounds(4));
});

test('words with one hash stay apart, as do thousands that fill several pages', () => {
  const letters = 'بتجدرسشعفقكلمنهو';
  const spelled = (number: number): string => [...number.toString(16)].map((it) => letters[parseInt(it, 16)]).join('');
  const byHash = new Map<number, string>();
  let twins: string[] = [];
  for (let number = 1; twins.length === 0; number++) {
    const word = spelled(Math.imul(number, 0x9e3779b1) >>> 0);
    if (byHash.has(hashText(word))) twins = [byHash.get(hashText(word))!, word];
    byHash.set(hashText(word), word);
  }
  const many = [...byHash.values()].slice(0, 1500);
  expect(analyzed([...twins, ...twins])).toEqual(expect.arrayContaining(twins));
  expect(analyzed([...many, ...many])).toEqual(many);
});
