import { groupBy } from '@lahja/core';
import { egyptianImperfect } from '../imperfect';
import { addForms, type Lexeme } from '../lexeme';
import { dialectSpelling, fromCamel, letters } from '../spelling';
import { readStems, stemLexeme, type StemRow } from './camel-morph';

/** اِتْكَتَب and اِنْكَتَب, whose passive senses are their own. */
const PASSIVE = /^Ai[tn]o(.a.a.|.a.~|.A.)$/;
/** A lemma and its imperfect stem, like أَخَذ and خُذ. */
const DROPS_HAMZA = /^[>A]a.a. .u#?.$/;
const HOLLOW_FORM_ONE = /^.ا.$/;

/** One lexeme for each imperfect, to be merged by lemma. */
export function readEgyptianVerbs(data: string): Lexeme[] {
  const stems = (aspect: string): StemRow[] => readStems(data, `camel-morph-egy/EGY-Verb-LEX-${aspect}.csv`);
  const perfects = groupBy(stems('PV'), (row) => row.lemma);
  const imperatives = groupBy(stems('CV'), (row) => row.lemma);
  return stems('IV').map((row) => {
    const lexeme = stemLexeme(row, dialectSpelling);
    lexeme.glosses = ownSenses(lexeme.glosses, PASSIVE.test(row.lemma));
    const conditions = DROPS_HAMZA.test(`${row.lemma} ${row.stem}`) ? ['yA-#'] : row.conditions;
    const imperfect = egyptianImperfect(row.stem, conditions);
    addForms(lexeme, 'impf', imperfect);
    if (conditions.includes('yA-#')) addForms(lexeme, 'imp', dialectSpelling(fromCamel(row.stem)));
    // Where the two tables disagree on a weak ending (يِمْشَى, اِمْشِي), either may be the right one.
    if (imperatives.get(row.lemma)?.some((other) => other.conditions.includes('#-iy'))) {
      addForms(lexeme, 'impf', imperfect.replace(/َ(ّ?)ى$/, 'ِ$1ي'));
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
