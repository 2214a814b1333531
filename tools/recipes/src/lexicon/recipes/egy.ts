import { DialectLexicon } from '../dialect-lexicon';
import { restoreDoubleO } from '../glosses';
import type { Lexicon } from '../lexicon';
import type { WrittenTables } from '../pack-tables';
import { readEgyptianVerbs } from '../sources/camel-morph-egy';
import { readUnimorph } from '../sources/unimorph';
import { readDialectWiktionary } from '../sources/wiktionary-dialect';
import { dialectSpelling } from '../spelling';
import type { Standard } from './msa';

export function learnEgyptian(data: string, standard: Standard, written: WrittenTables): Lexicon {
  const dialect = new DialectLexicon(standard, written);
  const english = new Set(
    standard.lexicon.all().flatMap(({ glosses }) => glosses.flatMap((sense) => sense.split(' '))),
  );
  const [verbs, unimorph] = [readEgyptianVerbs(data), readUnimorph(data, 'arz', dialectSpelling)];
  for (const lexeme of [...verbs, ...unimorph])
    lexeme.glosses = lexeme.glosses.map((sense) => restoreDoubleO(sense, english));

  for (const verb of verbs) dialect.addTrusted(verb);
  for (const lexeme of [...unimorph, ...readDialectWiktionary(data, 'egy.tsv')]) dialect.addChecked(lexeme);
  return dialect.finish();
}
