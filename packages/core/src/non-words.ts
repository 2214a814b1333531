import type { PartOfSpeech } from './features';
import type { Analysis, RawToken, TokenKind } from './types';

/** For each kind of token that has no morphology: its part of speech, and its Buckwalter and Farasa tags. */
const TAGS: Record<TokenKind, [PartOfSpeech, string, string]> = {
  number: ['digit', 'NOUN_NUM', 'NUM'],
  punctuation: ['punc', 'PUNC', 'PUNC'],
  emoji: ['punc', 'EMOT', 'EMOT'],
  url: ['foreign', 'URL', 'URL'],
  mention: ['noun_prop', 'MENTION', 'MENTION'],
  hashtag: ['noun_prop', 'HASH', 'HASH'],
  foreign: ['foreign', 'FOREIGN', 'FOREIGN'],
  other: ['foreign', 'FOREIGN', 'PUNC'],
  word: ['noun_prop', 'NOUN_PROP', 'NOUN'],
};

type Token = Pick<RawToken, 'text' | 'kind'>;

/** The analysis of a token that is not an Arabic word: its text, and a part of speech for its kind. */
export function plainAnalysis({ text, kind }: Token): Analysis {
  const [pos, tag] = TAGS[kind];
  return {
    coda: text,
    diac: text,
    lemma: text,
    stem: text,
    root: '',
    gloss: '',
    pos,
    key: text.toLowerCase(),
    features: {},
    segments: [{ text, tag }],
    source: 'lexicon',
  };
}

/** Farasa's tag for a token that is not an Arabic word. */
export function plainFarasaTag({ kind }: Token): string {
  return TAGS[kind][2];
}

/** How a token that is not a word looks to its neighbours: its kind, or for punctuation, the sign. */
export function contextName({ text, kind }: Token): string {
  if (kind !== 'punctuation') return `<${kind}>`;
  return { '؟': '?', '،': ',', '؛': ';' }[text[0]] ?? text[0];
}
