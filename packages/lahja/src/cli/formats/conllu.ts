import { universalFeatures, universalTag, type Analysis, type AnalyzedToken, type Token } from '@lahja/core';
import { analysesOf, sentencesOf, type Format } from './format';

/** One syntactic word: FORM, LEMMA, UPOS, XPOS and FEATS. */
type Word = [string, string, string, string, string];

/** The segments that are part of the stem's word. All others are clitics, which are words of their own. */
const INFLECTION = /^(IV\d|NSUFF|CASE|DET$)|SUBJ|MOOD/;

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
  const { segments, features, lemma, pos } = analysis;
  const stem = stemIndex(analysis);
  let [first, last] = [stem, stem + 1];
  while (first > 0 && INFLECTION.test(segments[first - 1].tag)) first--;
  while (last < segments.length && INFLECTION.test(segments[last].tag)) last++;
  const own = segments.slice(first, last);
  const stt = features.prc0?.includes('Al_') ? 'd' : features.stt;
  const main: Word = [
    own.map((it) => it.text).join(''),
    lemma,
    universalTag(pos),
    pos,
    universalFeatures({ ...features, stt }),
  ];
  const clitics = (from: number, to?: number): Word[] =>
    segments.slice(from, to).map((it) => cliticWord(it.text, it.tag));
  return [...clitics(0, first), main, ...clitics(last)];
}

/** The stem's segment follows any person prefix and article, and the clitics that the features count. */
function stemIndex({ segments, stem }: Analysis): number {
  const found = segments.findIndex(
    ({ text }, at) =>
      text === stem || (`${segments[at - 1]?.text}${text}` === stem && /^IV\d/.test(segments[at - 1].tag)),
  );
  return Math.max(found, 0);
}

function rowsOf(token: Token | AnalyzedToken, id: number, spaceAfter: boolean): string[][] {
  const [analysis] = analysesOf(token);
  const words = wordsOf(analysis);
  const notes = (...entries: [string, string | false][]): string =>
    entries.flatMap(([name, value]) => (value ? `${name}=${value.replace(/[|=]/g, '/')}` : [])).join('|') || '_';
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
      tokens.forEach((token, at) => {
        const rows = rowsOf(token, id, tokens[at + 1]?.start !== token.end);
        id += Math.max(rows.length - 1, 1);
        lines.push(...rows.map((cells) => cells.join('\t')));
      });
      return `${lines.join('\n')}\n\n`;
    });
    return sentences.join('');
  },
};
