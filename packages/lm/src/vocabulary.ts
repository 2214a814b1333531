const BLOCK = 16;

/**
 * Sorted words, front-coded in blocks. A word is how many letters it shares with the one before, how many follow,
 * and their indices in the alphabet. The first word of a block shares none.
 */
export interface PackedVocabulary {
  alphabet: Uint16Array;
  letters: Uint8Array | Uint32Array;
  blocks: Uint32Array;
}

export function packVocabulary(words: readonly string[]): PackedVocabulary {
  const codes = new Set<number>();
  for (const word of words) for (let at = 0; at < word.length; at++) codes.add(word.charCodeAt(at));
  const indices = new Map([...codes].map((code, index) => [code, index]));
  const letters: number[] = [];
  const blocks: number[] = [];
  words.forEach((word, id) => {
    let shared = 0;
    if (id % BLOCK === 0) blocks.push(letters.length);
    else while (shared < word.length && word[shared] === words[id - 1][shared]) shared++;
    letters.push(shared, word.length - shared);
    for (let at = shared; at < word.length; at++) letters.push(indices.get(word.charCodeAt(at))!);
  });
  return {
    alphabet: Uint16Array.from(codes),
    letters: letters.every((value) => value < 256) ? Uint8Array.from(letters) : Uint32Array.from(letters),
    blocks: Uint32Array.from(blocks),
  };
}

/** The id of a word, or -1. */
export function findWord({ alphabet, letters, blocks }: PackedVocabulary, word: string): number {
  let low = 0;
  let high = blocks.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    const first = blocks[middle] + 2;
    const length = letters[first - 1];
    let order = 0;
    for (let at = 0; order === 0 && at < length; at++) {
      order = at < word.length ? alphabet[letters[first + at]] - word.charCodeAt(at) : 1;
    }
    if (order <= 0) low = middle;
    else high = middle - 1;
  }
  const end = low + 1 < blocks.length ? blocks[low + 1] : letters.length;
  for (let at = blocks[low], id = low * BLOCK, matched = 0; at < end; at += 2 + letters[at + 1], id++) {
    const shared = letters[at];
    if (shared < matched) break;
    if (shared > matched) continue;
    const length = shared + letters[at + 1];
    while (matched < length && alphabet[letters[at + 2 + matched - shared]] === word.charCodeAt(matched)) matched++;
    if (matched === length && length === word.length) return id;
  }
  return -1;
}

export function unpackVocabulary({ alphabet, letters }: PackedVocabulary): string[] {
  const words: string[] = [];
  for (let at = 0, word = ''; at < letters.length; at += 2 + letters[at + 1]) {
    word = word.slice(0, letters[at]);
    for (const letter of letters.subarray(at + 2, at + 2 + letters[at + 1]))
      word += String.fromCharCode(alphabet[letter]);
    words.push(word);
  }
  return words;
}
