import { isWord, letters, msaSpelling, withoutArticle } from '../spelling';
import { readTsv } from './files';

/** A word of the treebank, with its lemma as the annotators' analyzer spells it. */
export interface TreebankWord {
  /** The word's letters, without the article. */
  stem: string;
  lemma: string;
  /** The lemma with its imperfect vowel, where it has one: كَتَب-ُ. */
  key: string;
  pos: string;
  /** False where the analyzer did not know the word, and the lemma has no vowels. */
  vowelled: boolean;
  plural: boolean;
  feminine: boolean;
}

const PARTS_OF_SPEECH: Record<string, string> = { NOUN: 'noun', ADJ: 'adj', PROPN: 'noun_prop', VERB: 'verb' };

export function readTreebank(data: string): TreebankWord[] {
  return readTsv(data, 'ud/ar_pud-ud-test.conllu').flatMap((cells) => {
    const [, form = '', , upos = '', , features = '', , , , misc = ''] = cells;
    const [, key = '', sense] = /LId=([^_|]+)_(\d+)/.exec(misc) ?? [];
    const lemma = key.replace(/-.*/, '');
    const pos = PARTS_OF_SPEECH[upos];
    if (!pos || !isWord(lemma)) return [];
    // In الله the article is part of the name.
    const hasArticle = lemma.startsWith('ال') && letters(lemma).length > 4;
    const vowelled = sense !== '0';
    return {
      stem: letters(form.replace(/^ال/, '')),
      lemma: vowelled ? msaSpelling(hasArticle ? withoutArticle(lemma) : lemma) : form,
      key,
      pos,
      vowelled,
      plural: features.includes('Number=Plur'),
      feminine: features.includes('Gender=Fem'),
    };
  });
}
