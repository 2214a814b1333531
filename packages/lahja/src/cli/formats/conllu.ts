import {
  foldLetters,
  universalFeatures,
  universalTag,
  type Analysis,
  type AnalyzedToken,
  type Token,
} from '@lahja/core';
import { analysesOf, sentencesOf, type Format } from './format';

/** One syntactic word: FORM, LEMMA, UPOS, XPOS and FEATS. */
type Word = [string, string, string, string, string];

/** The segments that are part of the stem's word. All others are clitics, which are words of their own. */
const INFLECTION = /^(IV\d|NSUFF|CASE|DET$)|SUBJ|MOOD/;
const PERSON = /^IV\d/;

const CLITIC_TAGS: [RegExp, string][] = [
  [/^CONJ$/, 'CCONJ'],
  [/^SUB_CONJ$/, 'SCONJ'],
  [/^PREP$/, 'ADP'],
  [/^DEM_PRON$/, 'DET'],
  [/PRON|DO:/, 'PRON'],
];

function cliticWord(text: string, tag: string): Word {
  const [, per, gen, num] = /([123])([MF]?)([SDP])$/.exec(tag.toUpperCase())?.map((it) => it.toLowerCase()) ?? [];
  const features = tag === 'NEG_PART' ? 'Polarity=Neg' : universalFeatures({ per, gen: gen || undefined, num });
  return [text, text, CLITIC_TAGS.find(([pattern]) => pattern.test(tag))?.[1] ?? 'PART', tag, features];
}

function wordsOf(analysis: Analysis): Word[] {
  if (analysis.parts !== undefined) return analysis.parts.flatMap(wordsOf);
  const { segments, features, lemma, pos, key } = analysis;
  const stem = stemIndex(analysis);
  let [first, last] = [stem, stem + 1];
  while (first > 0 && INFLECTION.test(segments[first - 1].tag)) first--;
  while (last < segments.length && INFLECTION.test(segments[last].tag)) last++;
  const own = segments.slice(first, last);
  const stt = features.prc0?.includes('Al_') ? 'd' : features.stt;
  const form = own.map((it) => it.text).join('');
  const main: Word = [
    (segments[first - 1]?.text === 'ل' ? withArticleRestored(form, own[0].tag, analysis) : form) || key,
    lemma,
    universalTag(pos),
    pos,
    universalFeatures({ ...features, stt }),
  ];
  const clitics = (from: number, to?: number): Word[] =>
    segments.slice(from, to).map((it) => cliticWord(it.text, it.tag));
  return [...clitics(0, first), main, ...clitics(last)];
}

/** After ل, the article loses letters that the word has when it stands alone: للبيت is ل and البيت, and لله is ل and الله. */
function withArticleRestored(form: string, firstTag: string, { key, features }: Analysis): string {
  if (firstTag === 'DET') return form.startsWith('ال') ? form : `ا${form}`;
  // Before another ل, as in لليل, nothing is left of the article.
  if (features.prc0 === 'Al_det') return `ال${form}`;
  return (
    ['ا', 'ال'].map((lost) => lost + form).find((whole) => key.startsWith('ال') && foldLetters(whole) === key) ?? form
  );
}

/**
 * The stem's segment is the one with its letters, less any person prefix. Where a proclitic has the same letters, as
 * in وو, the stem comes after as many segments as the features have proclitics.
 */
function stemIndex({ segments, stem, features }: Analysis): number {
  const proclitics = Object.keys(features).filter((name) => name.startsWith('prc')).length;
  const spelled = segments.flatMap(({ text, tag }, at) => {
    const person = PERSON.test(segments[at - 1]?.tag ?? '') ? segments[at - 1].text : '';
    return !PERSON.test(tag) && person + text === stem.trim() ? [at] : [];
  });
  return spelled.find((at) => at >= proclitics) ?? spelled.at(-1) ?? Math.min(proclitics, segments.length - 1);
}

/** Universal Dependencies keeps PUNCT for punctuation proper. */
function isSymbol({ kind, text }: Token | AnalyzedToken): boolean {
  return kind === 'emoji' || (kind === 'punctuation' && /^[\p{Sc}\p{So}+=%٪]/u.test(text));
}

function rowsOf(token: Token | AnalyzedToken, id: number, spaceAfter: boolean): string[][] {
  const [analysis] = analysesOf(token);
  const words = wordsOf(analysis);
  if (isSymbol(token)) words[0][2] = 'SYM';
  const notes = (...entries: [string, string | false][]): string =>
    entries
      .flatMap(([name, value]) => (value ? `${name}=${value.replaceAll('|', '\\p').replaceAll('=', '/')}` : []))
      .join('|') || '_';
  const spacing: [string, string | false] = ['SpaceAfter', !spaceAfter && 'No'];
  const isWord = token.kind === 'word';
  const misc = notes(['Gloss', analysis.gloss], spacing, ['Vform', isWord && analysis.diac]);
  const row = ([form, lemma, upos, xpos, features]: Word, at: number, note: string): string[] => [
    ...[String(id + at), form, lemma, upos, xpos, features || '_'],
    ...['_', '_', '_', note],
  ];
  if (words.length === 1) return [row([token.text, ...words[0].slice(1)] as Word, 0, misc)];
  const range = [`${id}-${id + words.length - 1}`, token.text, ...new Array<string>(7).fill('_'), misc];
  return [range, ...words.map((word, at) => row(word, at, '_'))];
}

/** CoNLL-U, with a multiword token for each word that has clitics. */
export const conllu: Format = {
  write(result, text, index) {
    const sentences = sentencesOf(result).map((tokens, number) => {
      const { start, end } = result.sentences[number];
      const lines = [
        `# sent_id = ${index + 1}-${number + 1}`,
        `# text = ${text.slice(start, end).replace(/\s+/g, ' ')}`,
      ];
      let id = 1;
      tokens.forEach((token) => {
        const rows = rowsOf(token, id, !/\S/.test(text[token.end] ?? ''));
        id += Math.max(rows.length - 1, 1);
        lines.push(...rows.map((cells) => cells.join('\t')));
      });
      return `${lines.join('\n')}\n\n`;
    });
    return sentences.join('');
  },
};
