import { groupBy } from '@lahja/core';
import { addForms, newLexeme, type Lexeme } from '../lexeme';
import { dialectSpelling, isWord, letters } from '../spelling';
import { readText } from './files';

const OPEN_CLASSES = /^(noun|adj|verb$|adv$|interj)/;

/**
 * CALIMA's Gulf lemmas. Its stems have no vowels, so imperfects come as letters only. Its plurals are left out: it
 * completed its paradigms automatically, and gives جَمِيل the plural اجمال.
 */
export function readCalimaGulf(data: string): Lexeme[] {
  const [, section = ''] = /###STEMS###\n(.*?)\n###/s.exec(readText(data, 'calima-glf-01/morphology.db.gz')) ?? [];
  const stems = section.split('\n').map((line) => {
    const feature = (name: string): string => new RegExp(`\\s${name}:(\\S+)`).exec(line)?.[1] ?? '';
    const lemma = feature('lex').replace(/[-_].*/, '');
    return { lemma, pos: feature('pos'), stem: letters(feature('diac')), aspect: feature('asp') };
  });
  const open = stems.filter(({ lemma, pos }) => OPEN_CLASSES.test(pos) && isWord(lemma));
  return [...groupBy(open, ({ lemma, pos }) => `${lemma} ${pos}`)].map(([key, paradigm]) => {
    const [lemma = '', pos = ''] = key.split(' ');
    const lexeme = newLexeme(dialectSpelling(lemma), pos);
    for (const { stem, aspect } of paradigm) if (aspect === 'i') addForms(lexeme, 'impf', `ي${stem}`);
    return lexeme;
  });
}
