import { PARTS_OF_SPEECH, type LabelledWord } from '@lahja/core';
import { readText } from '../lexicon/sources/files';

type Segment = Record<'text' | 'pos' | 'lemma' | 'aspect' | 'person' | 'gender' | 'number', string>;

interface ShamiSentence {
  raw: string[];
  coda: string[];
  segments: Segment[][];
}

/** The annotated Shami corpus: CODA, and the lemma, part of speech and verb features of each word's stem. */
export function readShamiLabels(data: string): LabelledWord[][] {
  const sentences = JSON.parse(readText(data, 'shami-annotated/train.json')) as ShamiSentence[];
  return sentences
    .filter(({ raw, coda, segments }) => raw.length === coda.length && raw.length === segments.length)
    .map(({ raw, coda, segments }) =>
      raw.flatMap((word, at) => (word.trim() === '' ? [] : labelOf(word.trim(), coda[at].trim(), segments[at]))),
    );
}

function labelOf(word: string, coda: string, segments: Segment[]): LabelledWord {
  const stem = segments.find(({ pos }) => /^(NOUN|VERB|ADJ|ADV)/.test(pos)) ?? functionWord(segments);
  const pos = stem?.pos.toLowerCase() ?? '';
  if (stem === undefined || !(pos in PARTS_OF_SPEECH)) return { word };
  // It tags فيه "there is" as the preposition that it comes from.
  if (word === 'في' && coda === 'فيه') return { word, coda };
  // The other classes' lemmas follow no one convention, and would vouch for guesses: حدن, طبعا, or حلى for احلى.
  if (!/^(noun|noun_prop|adj|verb)$/.test(pos)) return { word, pos: [pos] };
  const given = { asp: stem.aspect, per: stem.person, gen: stem.gender, num: stem.number };
  const features = Object.entries(pos === 'verb' ? given : {}).filter(([, value]) => value?.length === 1);
  return {
    word,
    coda,
    lemma: stem.lemma.trim() || undefined,
    pos: [pos],
    features: Object.fromEntries(features.map(([name, value]) => [name, value.toLowerCase()])),
  };
}

/** The last segment that is not a pronoun suffix. */
function functionWord(segments: Segment[]): Segment | undefined {
  const suffixed = segments.length > 1 && segments.at(-1)!.pos === 'PRON' && segments.at(-2)!.pos !== 'CONJ';
  return segments.at(suffixed ? -2 : -1);
}
