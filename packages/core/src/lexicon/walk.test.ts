import fc from 'fast-check';
import { buildTrie } from './trie';
import { WalkingTrie } from './walk';

// Letters of both halves, and characters below, between and above them.
const words = fc.array(fc.constantFrom(...' 1ءابغـفني\u064eچگ'), { maxLength: 3 }).map((letters) => letters.join(''));

test('a walk along a word finds exactly the keys that are spelled so', () => {
  const finds = fc.property(fc.array(words, { maxLength: 80 }), words, (keys, other) => {
    const trie = buildTrie(keys);
    const walking = new WalkingTrie(trie);
    for (const word of [...keys, other]) {
      const node = [...word].reduce((at, letter) => (at < 0 ? at : walking.childOf(at, letter.charCodeAt(0))), 0);
      const found = node < 0 ? [] : [...trie.entries.subarray(walking.firstEntry(node), walking.firstEntry(node + 1))];
      expect(found).toEqual(keys.flatMap((key, index) => (key === word ? [index] : [])));
      expect(node >= 0 && walking.hasEntries(node)).toBe(found.length > 0);
    }
  });
  fc.assert(finds, { seed: 1, numRuns: 60 });
});
