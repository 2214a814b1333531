import { Lexicon, LexiconAnalyzer, writeLexicon, type AffixEntry, type Pack, type PartOfSpeech } from '@lahja/core';
import { FastTagger, trainSegmenter, writeSegmenter, type SegmentedSentence } from '@lahja/tagger';
import { createLahja } from './engine';

const affix = (form: string, tag: string): AffixEntry => ({
  keys: form ? [form] : [],
  morphs: form ? [{ form, tag }] : [],
  category: 'any',
  features: {},
  cost: 0,
});

const WORDS = { بيت: 'noun', ولد: 'noun', كتاب: 'noun', مع: 'prep' } satisfies Record<string, PartOfSpeech>;

const lexicon = writeLexicon({
  lexemes: Object.entries(WORDS).map(([lemma, pos]) => {
    const stem = { key: lemma, form: lemma, tag: pos.toUpperCase(), category: 'any', features: {}, cost: 0 };
    return { lemma, pos, root: '', gloss: '', written: true, stems: [stem] };
  }),
  guesses: [],
  prefixes: [affix('', ''), affix('و', 'CONJ'), affix('ال', 'DET')],
  suffixes: [affix('', ''), affix('ك', 'POSS_PRON_2MS')],
  prefixStem: [['any', 'any']],
  stemSuffix: [['any', 'any']],
  prefixSuffix: [['any', 'any']],
  spellings: [],
  joins: [],
});

function packOf(name: string, sections: Pack['sections'], bases: string[] = []): Pack {
  return { manifest: { format: 1, name, version: '1', bases }, sections };
}

function sentenceOf(dialect: string, labelled: string): SegmentedSentence {
  const analyzer = new LexiconAnalyzer([new Lexicon(dialect, lexicon)]);
  const words = labelled.split(' ').map((label) => {
    const [segments, tags] = label.split('/');
    const letters = segments.replaceAll('+', '');
    const word = new FastTagger(() => []).score(letters, analyzer.candidates(letters), dialect);
    return { word, probabilities: word.probabilities, farasa: { segments, tags } };
  });
  return { dialect, words };
}

// The north's corpus calls مع a noun. Both split ب from words that the lexicon lacks, and both mislabel بيت.
const COMMON = 'ال+بيت/DET+NOUN و+كتاب+ك/CONJ+NOUN+PRON ب+لندن/PREP+NOUN ب+دمشق/PREP+NOUN ولد/NOUN ب+يت/PREP+NOUN';
const corpus = Array.from({ length: 20 }, () => [
  sentenceOf('north', `مع/NOUN ${COMMON}`),
  sentenceOf('south', `مع/PREP ${COMMON}`),
]).flat();
const segmenter = writeSegmenter(trainSegmenter(corpus));
const PACKS = [packOf('north', { lexicon }), packOf('south', { lexicon }), packOf('valley', { lexicon }, ['north'])];

async function segment(text: string, dialect: string, section?: Uint8Array): Promise<string> {
  const packs = section ? [...PACKS, packOf('models', { segmenter: section })] : PACKS;
  return (await (await createLahja({ packs, dialect })).segment(text, { tags: true })).text;
}

test.each([
  ["a dialect's own tags", 'north', 'مع', 'مع/NOUN'],
  ["another dialect's", 'south', 'مع', 'مع/PREP'],
  ["a base's, where a dialect has no corpus", 'valley', 'مع', 'مع/NOUN'],
  ['the clitics of an unknown word', 'north', 'بطنجة', 'ب+طنجة/PREP+NOUN'],
  ['no cut inside a known stem, whatever the corpus says', 'north', 'بيت', 'بيت/NOUN'],
  ['the letters as typed', 'south', 'وکتابک 😂', 'و+کتاب+ک/CONJ+NOUN+PRON 😂/EMOT'],
])('the learned layer gives %s', async (_, dialect, text, expected) => {
  expect(await segment(text, dialect, segmenter)).toBe(expected);
});

test('the rules apply where no pack has a segmenter', async () => {
  expect(await segment('مع الولد.', 'north')).toBe('مع/PREP ال+ولد/DET+NOUN ./PUNC');
});

test('a truncated segmenter is named in the error', async () => {
  await expect(segment('مع', 'north', segmenter.slice(0, 100))).rejects.toThrow(
    /segmenter of pack "models" is truncated/,
  );
});

test('training gives the same bytes each time', () => {
  expect(writeSegmenter(trainSegmenter(corpus))).toEqual(segmenter);
});
