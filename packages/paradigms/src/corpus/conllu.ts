import type { Contents, CorpusWord, Report } from './corpus';
import { joinWords, type SyntacticWord, type WrittenToken } from './conllu-words';
import { isOverlong } from './overlong';
import { fromUniversalTag, type TagReader } from './tags';

const FIELDS = 10;
/** No word has more clitics than this, however many lines say that no space follows them. */
const MOST_PIECES = 100;
const STARTS_WITH_LETTER = /^[\u0621-\u064a\u0671-\u06d3]/;
const ENDS_IN_LETTER = /[\u0621-\u0652\u0670-\u06d3]$/;

/** Whether a file is CoNLL-U, by its name or by its first line that is not a comment. */
export function isConllu(name: string, text: string): boolean {
  const first = /^[^#\n].*/m.exec(text)?.[0] ?? '';
  return /\.conllu$/i.test(name) || (/^1(-\d+)?\t/.test(first) && first.split('\t').length === FIELDS);
}

function notesOf(misc: string): Record<string, string> {
  return Object.fromEntries(misc.split('|').map((note) => note.split('=')));
}

/** Some treebanks have no multiword tokens, and mark a clitic only by the lack of a space: ب, SpaceAfter=No, البيت. */
function touches(last: WrittenToken | undefined, form: string): last is WrittenToken {
  if (last === undefined || last.words.length >= MOST_PIECES) return false;
  return last.notes.SpaceAfter === 'No' && ENDS_IN_LETTER.test(last.form) && STARTS_WITH_LETTER.test(form);
}

/** Reads CoNLL-U, putting each written word back together from its stem and clitics. */
export function readConllu(name: string, text: string, tags: TagReader, report: Report): Contents {
  const sentences: CorpusWord[][] = [];
  let tokens: WrittenToken[] = [];
  let rangeEnd = 0;
  const endSentence = (): void => {
    for (const { place, form, words } of tokens) {
      if (words.length === 0) report(place, `expected the words of the multiword token "${form}" below it.`);
    }
    const words = tokens.filter((token) => token.words.length > 0).map(joinWords);
    if (words.length > 0) sentences.push(words);
    tokens = [];
    rangeEnd = 0;
  };
  for (const [at, line] of text.normalize('NFC').split('\n').entries()) {
    const place = `${name}:${at + 1}`;
    if (line.trimStart().startsWith('#') || isOverlong(place, line, report)) continue;
    const cells = line.trim().split(/ *\t */);
    const [id, form, lemma, upos, xpos, feats, , , , misc] = cells;
    if (id === '') endSentence();
    // An empty node, such as 3.1, is not written.
    if (id === '' || /^\d+\.\d+$/.test(id)) continue;
    if (cells.length !== FIELDS || !/^0*[1-9]\d*(-\d+)?$/.test(id) || form === '') {
      report(
        place,
        `expected a number from 1 and 9 more fields, separated by tabs, got ${cells.length} starting "${id.slice(0, 40)}". Write _ for an empty one.`,
      );
      continue;
    }
    const notes = notesOf(misc);
    if (id.includes('-')) {
      tokens.push({ place, form, notes, words: [] });
      rangeEnd = Number(id.split('-')[1]);
      continue;
    }
    const own = tags.mapping(xpos) ?? (tags.known('pos', xpos) === xpos ? { pos: xpos } : undefined);
    const tagging = own ?? tags.mapping(upos) ?? fromUniversalTag(upos) ?? tags.pos(place, upos);
    const word: SyntacticWord = { form, lemma, upos, xpos, feats, notes, tagging, exact: own !== undefined };
    const last = tokens.at(-1);
    if (last !== undefined && Number(id) <= rangeEnd) last.words.push(word);
    else if (!touches(last, form)) tokens.push({ place, form, notes, words: [word] });
    else
      Object.assign(last, {
        form: last.form + form,
        notes: { SpaceAfter: notes.SpaceAfter },
        words: [...last.words, word],
      });
  }
  endSentence();
  return { kind: 'text', sentences };
}
