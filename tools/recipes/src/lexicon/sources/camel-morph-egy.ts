import { groupBy } from '../group';
import { egyptianImperfect, isRegularImperative, wholeStem } from '../imperfect';
import { addForms, type Lexeme } from '../lexeme';
import { dialectSpelling, fromCamel, letters } from '../spelling';
import { readStems, stemLexeme, type StemRow } from './camel-morph';

/** اِتْكَتَب and اِنْكَتَب, whose passive senses are their own. */
const PASSIVE = /^Ai[tn]o(.a.a.|.a.~|.A.)$/;
const HOLLOW_FORM_ONE = /^.ا.$/;

/** One lexeme for each imperfect, to be merged by lemma. */
export function readEgyptianVerbs(data: string): Lexeme[] {
  const stems = (aspect: string): StemRow[] => readStems(data, `camel-morph-egy/EGY-Verb-LEX-${aspect}.csv`);
  const perfects = groupBy(stems('PV'), (row) => row.lemma);
  const imperatives = groupBy(stems('CV'), (row) => row.lemma);
  const rows = stems('IV');
  const imperfects = groupBy(rows, (row) => row.lemma);
  const imperfectOf = (row: StemRow): string => egyptianImperfect(row.stem, row.conditions);

  return rows.map((row) => {
    const lexeme = stemLexeme(row, dialectSpelling);
    lexeme.glosses = ownSenses(lexeme.glosses, PASSIVE.test(row.lemma));
    addForms(lexeme, 'impf', imperfectOf(row));
    for (const { stem, conditions } of imperatives.get(row.lemma) ?? []) {
      const imperative = dialectSpelling(fromCamel(wholeStem(stem, conditions)));
      const regular = imperfects.get(row.lemma)?.some((other) => isRegularImperative(imperative, imperfectOf(other)));
      if (!regular) addForms(lexeme, 'imp', imperative);
    }
    if (HOLLOW_FORM_ONE.test(letters(lexeme.lemma)) && row.conditions.includes('hollow')) {
      const short = perfects.get(row.lemma)?.filter(({ suffixes }) => suffixes.includes('c-suff')) ?? [];
      addForms(lexeme, 'past1', ...short.map(({ stem }) => dialectSpelling(fromCamel(stem))));
    }
    return lexeme;
  });
}

/** The source glosses every verb in both voices: "kill;be killed". */
function ownSenses(glosses: string[], passive: boolean): string[] {
  const own = glosses.filter((sense) => sense.startsWith('be ') === passive);
  return own.length > 0 ? own : glosses;
}
