import { FEATURE_NAMES, fromBuckwalter, parseFeatures } from '@lahja/core';
import { splitTagged } from './buckwalter-tags';
import type { Contents, CorpusWord, Report } from './corpus';
import { withoutGaps } from './gaps';
import { bareLemma } from './lemma';
import { isOverlong } from './overlong';
import { mergeTaggings, type Tagging, type TagReader } from './tags';

const LATIN = '@@LAT@@';

/** Whether a file is MADAMIRA's gold format, by its name or by its first line. */
export function isMagold(name: string, text: string): boolean {
  return /\.magold$/i.test(name) || /^\s*;;; ?SENTENCE/.test(text);
}

/** Buckwalter uses signs as letters, so only the part of speech tells the sign * from the letter ذ. */
function scriptFor(word: string, pos?: string): (text: string) => string {
  const isArabic = !word.startsWith(LATIN) && !['punc', 'digit', 'latin', 'foreign'].includes(pos ?? '');
  return isArabic ? (text) => fromBuckwalter(text).normalize('NFC') : (text) => text.replace(LATIN, '');
}

/** Reads MADAMIRA's `.magold`: each word with its starred analysis, or alone where it has none. */
export function readMagold(name: string, text: string, tags: TagReader, report: Report): Contents {
  const sentences: CorpusWord[][] = [[]];
  const declares: Record<string, string[]> = {};
  /** The word whose analysis is still to come, as the file spells it. */
  let waiting: string | undefined;

  // The LDC's corpora have rare clitics that our inventory lacks, such as the ت of oaths. They are kept, and declared.
  const feature = (place: string, key: string, value: string): Tagging | undefined => {
    if (!value.includes('_') || tags.known(key, value) || tags.mapping(`${key}:${value}`)) {
      return tags.feature(place, key, value);
    }
    declares[key] = [...new Set([...(declares[key] ?? []), value])];
    return { features: { [key]: value } };
  };

  const analyzed = (place: string, word: string, pairs: Record<string, string>): Omit<CorpusWord, 'place'> => {
    const write = scriptFor(word, pairs.pos);
    const features = FEATURE_NAMES.map((key) => feature(place, key, pairs[key] ?? ''));
    return withoutGaps({
      word: write(word),
      diac: pairs.diac && write(pairs.diac).replaceAll('ٱ', 'ا'),
      lemma: pairs.lex && bareLemma(write(pairs.lex.replace(/(?<=.)_\d+$/, ''))),
      ...mergeTaggings(tags.pos(place, pairs.pos ?? ''), { features: {} }, ...features),
      ...splitTagged(pairs.bw ?? '', write),
      gloss: pairs.gloss?.replaceAll('_', ' '),
    });
  };

  for (const [at, line] of text
    .split('\n')
    .map((it) => it.trim())
    .entries()) {
    const place = `${name}:${at + 1}`;
    const words = sentences[sentences.length - 1];
    if (/^(;;; ?SENTENCE|SENTENCE BREAK)/.test(line)) {
      sentences.push([]);
      waiting = undefined;
    } else if (/^;;WORD\s/.test(line)) {
      waiting = line.slice(';;WORD'.length).trim();
      words.push({ place, word: scriptFor(waiting)(waiting) });
    } else if (/^\*[\d.]*\s/.test(line)) {
      if (isOverlong(place, line, report)) continue;
      if (words.length === 0) report(place, 'expected a ";;WORD" line before this analysis.');
      if (waiting !== undefined) Object.assign(words.at(-1)!, analyzed(place, waiting, parseFeatures(line)));
      waiting = undefined;
    } else if (!/^(;;|-*$|[_^][\d.]*\s|NO-ANALYSIS)/.test(line)) {
      report(place, `expected ";;WORD", an analysis or a line of dashes, got "${line.slice(0, 40)}".`);
    }
  }
  const found = sentences.filter((words) => words.length > 0);
  return { kind: 'text', sentences: found, declares };
}
