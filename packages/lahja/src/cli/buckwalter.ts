import { fromBuckwalter, toBuckwalter, tokenize, type RawToken } from '@lahja/core';
import type { Flag, FlagValues } from './command';

export const BUCKWALTER_FLAG: Flag = { help: 'read and write Arabic in Buckwalter transliteration' };

/** How text comes in and goes out: as it is, or with `--buckwalter`, transliterated. Offsets are the same in both. */
export interface Script {
  read(text: string): string;
  write(text: string): string;
  /** Writes every string of a result. */
  writeAll<Result>(result: Result): Result;
}

const ARABIC: Script = { read: (text) => text, write: (text) => text, writeAll: (result) => result };

/** Converts a text around the tokens that are to stay as they are. */
function around(text: string, stays: (token: RawToken) => boolean, convert: (text: string) => string): string {
  let result = '';
  let at = 0;
  for (const token of tokenize(text).filter(stays)) {
    result += convert(text.slice(at, token.start)) + token.text;
    at = token.end;
  }
  return result + convert(text.slice(at));
}

/** A word with a letter that Buckwalter lacks, such as the e of "meeting", is foreign. A hashtag's _ is no tatweel. */
function readWord(word: string): string {
  const arabic = fromBuckwalter(word);
  if (/\p{Script=Latin}/u.test(arabic)) return word;
  return word.startsWith('#') ? arabic.replaceAll('ـ', '_') : arabic;
}

function read(text: string): string {
  // Faces drawn in letters, such as xD, are words here.
  const stays = ({ kind, text }: RawToken): boolean =>
    kind === 'url' || kind === 'mention' || (kind === 'emoji' && !/^[a-z]+$/i.test(text));
  return around(text, stays, (rest) => rest.replace(/#?[\p{Script=Latin}'|>&<}*$_~`{]+/gu, readWord));
}

function write(text: string): string {
  return text.includes('/') ? around(text, ({ kind }) => kind === 'url', toBuckwalter) : toBuckwalter(text);
}

const BUCKWALTER: Script = {
  read,
  write,
  writeAll: (result) => JSON.parse(JSON.stringify(result), (_, it) => (typeof it === 'string' ? write(it) : it)),
};

export function scriptOf({ buckwalter }: FlagValues): Script {
  return buckwalter ? BUCKWALTER : ARABIC;
}
