import { fromUniversalFeatures, UNIVERSAL_TAGS, type LabelledWord } from '@lahja/core';
import { readText } from '../lexicon/sources/files';

/** The treebanks' tags are trusted only where their conventions are ours. They call بَعْدَ and يَوْمَ other than nouns. */
const TRUSTED: Record<string, readonly string[]> = {
  NOUN: ['noun', 'noun_quant', 'noun_num'],
  ADJ: UNIVERSAL_TAGS.ADJ,
  VERB: UNIVERSAL_TAGS.VERB,
  AUX: UNIVERSAL_TAGS.VERB,
  PROPN: UNIVERSAL_TAGS.PROPN,
};

/** Reads a treebank whose clitics are words of their own, joined to their hosts by `SpaceAfter=No`. */
export function readTreebank(data: string, path: string): LabelledWord[][] {
  return readText(data, path)
    .split('\n\n')
    .map((block) => {
      const words: string[][][] = [];
      let open = false;
      for (const row of block
        .split('\n')
        .filter((line) => /^\d/.test(line))
        .map((line) => line.split('\t'))) {
        const isArabic = /^[ء-ْ]+$/.test(row[1]);
        if (open && isArabic) words.at(-1)!.push(row);
        else words.push([row]);
        open = isArabic && row[9].includes('SpaceAfter=No');
      }
      return words.map(labelOf);
    });
}

function labelOf(rows: string[][]): LabelledWord {
  const word = rows.map(([, form]) => form).join('');
  const suffixed = rows.length > 1 && rows.at(-1)![4] === 'PRP' && rows.at(-2)![3] !== 'CCONJ';
  const [, , lemma, upos, xpos, feats] = rows.find((row) => row[3] in TRUSTED) ?? rows.at(suffixed ? -2 : -1)!;
  const { asp, vox, per, num, cas, mod, gen } = fromUniversalFeatures(feats);
  // Our pronouns have no case, so a pronoun's would vouch for a noun of the same letters: أَنا, "ego".
  const features = Object.entries(upos === 'VERB' ? { asp, vox, per, gen, num, mod } : upos === 'PRON' ? {} : { cas });
  return {
    word,
    // Every personal pronoun has the lemma هُوَ there.
    lemma: xpos === 'PRP' ? undefined : lemma,
    pos: upos === 'PROPN' && xpos === 'NN' ? undefined : (TRUSTED[upos] as string[] | undefined),
    features: Object.fromEntries(features.filter(([, value]) => value !== undefined)),
  };
}
