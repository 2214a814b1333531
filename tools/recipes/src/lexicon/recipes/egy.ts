import { cognates, layerOnStandard, markNisba, vowelPlurals } from '../dialect-layer';
import { Lexicon } from '../lexicon';
import { readEgyptianVerbs } from '../sources/camel-morph-egy';
import { readUnimorph } from '../sources/unimorph';
import { dialectSpelling } from '../spelling';
import type { Standard } from './msa';

export function learnEgyptian(data: string, standard: Standard): Lexicon {
  const lexicon = new Lexicon();
  for (const verb of readEgyptianVerbs(data)) lexicon.add(verb);
  for (const lexeme of readUnimorph(data, 'arz', dialectSpelling)) {
    if (lexeme.pos !== 'verb') {
      vowelPlurals(lexeme, standard);
      lexicon.add(markNisba(lexeme, standard.lexicon));
    } else if (lexicon.find(lexeme.lemma, 'verb')) lexicon.add({ ...lexeme, forms: {} });
    else if (lexeme.forms.impf && cognates(lexeme, lexicon).length === 0) lexicon.add(lexeme);
  }
  layerOnStandard(lexicon, standard.lexicon);
  return lexicon;
}
