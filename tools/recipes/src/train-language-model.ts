// Usage: tsx tools/recipes/src/train-language-model.ts OPEN_DATA_FOLDER [OUTPUT_FILE]
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createGunzip } from 'node:zlib';
import { hashText, LahjaError } from '@lahja/core';
import {
  adapt,
  compileModel,
  evaluate,
  modelWords,
  NgramModel,
  type NgramTable,
  NgramTrainer,
  prune,
  UNKNOWN,
} from '@lahja/lm';
import { packageFolder } from './folders';

const SOURCES = ['books', 'tweets', 'wikipedia'] as const;
type Source = (typeof SOURCES)[number];
type Genre = Source | 'dialogue';

/** How much each genre counts when pruning chooses what to keep. The model is for everyday sentences. */
const IMPORTANCE: Record<Genre, number> = { dialogue: 3, tweets: 3, books: 1, wikipedia: 1 };
/** The share of each probability that comes from a model of dialogue and tweets alone. */
const EVERYDAY_SHARE = 0.45;
const MIN_COUNTS = [2, 1, 2];
const NGRAMS = 1_750_000;
const MAX_BYTES = 9_000_000;
const HELD_OUT_ONE_IN = 200;
/** About how many different words `<unk>` stands for. */
const UNKNOWN_WORDS = 1_000_000;

const ARABIC_WORD = /^[ء-ي]/;
/** "I", "you", "we", "my", "O", "please" and their like, which narration and reference works seldom use. */
const PERSONAL =
  /^[وف]?(أنا|أنت|أنتم|نحن|إني|إنني|أني|أنني|إنك|أنك|لي|لك|لكم|عليك|منك|معك|معي|عندي|عندك|يا|هل|أريد|أرجوك|لست)$/;
/** The start of "he said:", "she answered:" and their like. */
const SAYING = /^[وف]?(قال|قلت|أجاب|سأل|صاح)/;
/** Frequent words that show a writer who drops hamzas, or confuses ي with ى or ة with ه. */
const MISSPELLED =
  /^و?(ان|انه|انها|انا|انت|الى|الي|او|اذا|الا|اي|اكثر|ايضا|اخرى|اول|الاول|الاولى|لان|لانه|بان|الان|اصبح|فى|التى|الذى|هى|حتي|اللة|هذة|علية|سنه|مدينه)$/;
/** Frequent words that Standard Arabic lacks. */
const COLLOQUIAL = /^و?(اللي|اللى|مش|ده|عشان|علشان|ليش|ليه|ايه|إيه|ايش|شو|وش|كده|عايز|مافي|احنا|إحنا|دلوقتي|هيك)$/;

/** What is said, without the speaker, the dash or the quotation marks that a book puts around it. */
function speechIn(words: readonly string[]): string[] | undefined {
  const colon = words.indexOf(':');
  const introduced = colon >= 0 && (colon <= 2 || words.slice(0, colon).some((word) => SAYING.test(word)));
  const spoken = introduced ? words.slice(colon + 1) : words;
  const marked = introduced || words[0] === '-' || words.includes('؟');
  if (!marked && (words.length > 30 || !words.some((word) => PERSONAL.test(word)))) return undefined;
  const speech = spoken.filter((word, at) => word !== '"' && (at > 0 || word !== '-'));
  return speech.some((word) => ARABIC_WORD.test(word)) ? speech : undefined;
}

/** A line's words and genre, unless it is a list, a heading or carelessly spelled: the model must choose hamzas. */
function select(line: string, source: Source): [Genre, string[]] | undefined {
  let words = modelWords(line);
  if (words.some((word) => MISSPELLED.test(word) || COLLOQUIAL.test(word))) return undefined;
  // Mentions, links, hashtags and emoji trail a tweet without being part of its sentence.
  if (source === 'tweets') words = words.filter((word) => word !== '<foreign>' && word !== '<symbol>');
  const arabic = words.filter((word) => ARABIC_WORD.test(word)).length;
  if (source === 'wikipedia' && (arabic < 6 || arabic < 0.75 * words.length)) return undefined;
  if (arabic === 0) return undefined;
  // A conjunction typed apart: و قال for وقال.
  words = words.flatMap((word, at, all) => {
    if (word === 'و' && ARABIC_WORD.test(all[at + 1] ?? '')) return [];
    return all[at - 1] === 'و' && ARABIC_WORD.test(word) ? `و${word}` : word;
  });
  const speech = source === 'books' ? speechIn(words) : undefined;
  return speech === undefined ? [source, words] : ['dialogue', speech];
}

/** Makes `<unk>` score as one unknown word and not as all of them, or a decoder would prefer it to most real words. */
function divideUnknown({ vocabulary, words, probabilities }: NgramTable): void {
  const unknown = vocabulary.indexOf(UNKNOWN);
  for (let node = 1; node < words.length; node++) {
    if (words[node] === unknown) probabilities[node] -= Math.log10(UNKNOWN_WORDS);
  }
}

const [folder, output = join(packageFolder('models'), 'data', 'msa.lm.bin')] = process.argv.slice(2);
if (folder === undefined) {
  console.error('Usage: train-language-model.ts OPEN_DATA_FOLDER [OUTPUT_FILE]');
  process.exit(2);
}

const all = new NgramTrainer();
const everyday = new NgramTrainer();
const heldOut: Record<Genre, string[][]> = { dialogue: [], tweets: [], books: [], wikipedia: [] };
const trained: Record<Genre, number> = { dialogue: 0, tweets: 0, books: 0, wikipedia: 0 };
const seen = new Set<number>();
for (const source of SOURCES) {
  const input = createReadStream(join(folder, 'raw', `msa.${source}.txt.gz`)).pipe(createGunzip());
  for await (const line of createInterface({ input })) {
    const selected = select(line, source);
    if (selected === undefined) continue;
    const [genre, words] = selected;
    const hash = hashText(words.join(' '));
    // A long line that recurs is a copy or a template; a short one is something that people often say.
    if (words.length > 5 && seen.has(hash)) continue;
    seen.add(hash);
    if (words.length > 5 && hash % HELD_OUT_ONE_IN === 0) {
      heldOut[genre].push(words);
      continue;
    }
    trained[genre] += words.length;
    all.add(words, IMPORTANCE[genre]);
    if (genre === 'dialogue' || genre === 'tweets') everyday.add(words);
  }
}
console.error('Words trained on:', trained);

const general = all.train({ order: 5, minCounts: MIN_COUNTS });
const domain = everyday.train({ order: 5, vocabulary: general.vocabulary });
const table = prune(adapt(general, domain, EVERYDAY_SHARE), { size: NGRAMS });
divideUnknown(table);
const bytes = compileModel(table, { bits: 8 });
const model = new NgramModel(bytes);
console.error(`${bytes.length} bytes; n-grams by order: ${model.counts.join(', ')}`);
console.table(Object.entries(heldOut).map(([genre, sentences]) => ({ genre, ...evaluate(model, sentences) })));
if (bytes.length > MAX_BYTES) {
  throw new LahjaError('too-large', `Expected at most ${MAX_BYTES} bytes, but got ${bytes.length}. Lower NGRAMS.`);
}
await writeFile(output, bytes);
