import { senses } from '../glosses';
import { isWord } from '../spelling';
import { readTsv } from './files';

/** A row of a Wiktionary export: all the words that are spelled one way, with their forms untagged. */
export interface WiktionaryEntry {
  headword: string;
  forms: string[];
  romanizations: string[];
  /** The senses in current use, under our name for each part of speech. */
  glosses: Map<string, string[]>;
}

const PARTS_OF_SPEECH: Record<string, string> = {
  noun: 'noun',
  adj: 'adj',
  verb: 'verb',
  name: 'noun_prop',
  adv: 'adv',
  intj: 'interj',
};
const OUT_OF_USE = /^\([^)]*(obsolete|archaic|rare|al-Andalus|nonstandard)/;
const CROSS_REFERENCE =
  /(plural|form|spelling|[Mm]isconstruction|singular|dual|feminine|[Ii]nitialism|[Aa]bbreviation) of [\u0600-\u06ff]/;

export function readWiktionary(data: string, file: string): WiktionaryEntry[] {
  return readTsv(data, `wiktionary/${file}`).flatMap(([words = '', html = '']) => {
    const [headword = '', ...others] = words.split('|');
    if (!isWord(headword)) return [];
    return {
      headword,
      forms: others.filter(isWord),
      romanizations: others.filter((form) => !/[\u0600-\u06ff ]/.test(form)),
      glosses: sections(html),
    };
  });
}

function sections(html: string): Map<string, string[]> {
  const glosses = new Map<string, string[]>();
  for (const [, name = '', list = ''] of html.matchAll(/<i>(\w+)<\/i><br><ol>(.*?)<\/ol>/g)) {
    const pos = PARTS_OF_SPEECH[name];
    const current = [...list.matchAll(/<li>(.*?)<\/li>/g)]
      .map(([, sense = '']) => sense)
      .filter((sense) => !OUT_OF_USE.test(sense) && !CROSS_REFERENCE.test(sense));
    if (!pos || current.length === 0) continue;
    glosses.set(pos, [...new Set([...(glosses.get(pos) ?? []), ...current.flatMap(senses)])]);
  }
  return glosses;
}
