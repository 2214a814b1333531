const MAX_SENSES = 3;
const MAX_SENSE_LENGTH = 36;
const ENGLISH = /^[A-Za-z0-9][\p{Script=Latin}0-9 '’/.-]*$/u;
const PLACEHOLDER = /^(TBA|Gloss|etc|see [a-z]+ entry)$/;

/** The short English senses in a source's gloss, without its notes and placeholders. */
export function senses(gloss: string): string[] {
  const parts = gloss
    .replaceAll('_', ' ')
    // Twice, for a note inside a note.
    .replace(/\([^()]*\)/g, '')
    .replace(/\([^()]*\)|\[[^\]]*\]/g, '')
    .split(/;|###/)
    .flatMap((part) => (/^\s*It is /i.test(part) ? [headOfDefinition(part)] : part.split(',')))
    .map(tidy)
    .filter((sense) => ENGLISH.test(sense) && !PLACEHOLDER.test(sense));
  const short = parts.filter((sense) => sense.length <= MAX_SENSE_LENGTH);
  const cut = parts.map(headOfDefinition).filter((sense) => sense.length <= MAX_SENSE_LENGTH);
  return [...new Set(short.length > 0 ? short : cut)];
}

/** "It is a type of dessert that is made of…" gives "type of dessert". */
function headOfDefinition(definition: string): string {
  return definition
    .replace(/^\s*It is /i, '')
    .replace(/(,| (that|which|who|whose|where|when|with|by|in|because|made|used)\b).*/, '');
}

function tidy(sense: string): string {
  return sense
    .replace(/[(:[].*$/, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(to|an?|the|and|or) (?=\w)/i, '')
    .replace(/( (sb|sth)( or (sb|sth))?)?[.!?]*$/, '');
}

/** The senses that most sources give; among equals, the first given. */
export function bestSenses(glosses: string[]): string[] {
  const votes = new Map<string, number>();
  for (const sense of glosses) votes.set(sense, (votes.get(sense) ?? 0) + 1);
  const ranked = [...votes].sort((a, b) => b[1] - a[1]).map(([sense]) => sense);
  return ranked.filter((sense, at) => !ranked.slice(0, at).some((it) => repeats(sense, it))).slice(0, MAX_SENSES);
}

/** Whether two senses differ only in a capital or a plural: "North" and "north", "studies" and "study". */
function repeats(a: string, b: string): boolean {
  const singular = (sense: string): string =>
    sense
      .toLowerCase()
      .replace(/ies$/, 'y')
      .replace(/(?<=..[^s])s$/, '');
  return singular(a) === singular(b);
}

/**
 * Orders senses that a source lists alphabetically by how many words of other sources have each, so that "star" comes
 * before "constellation". Of those that none has, it drops the adverbs ("angrily") and the misspelled twins.
 */
export function commonestFirst(glosses: readonly string[], uses: (sense: string) => number): string[] {
  const isStray = (sense: string): boolean =>
    uses(sense) === 0 && glosses.some((other) => uses(other) > 0 && (sense.endsWith('ly') || isCut(sense, other)));
  return glosses.filter((sense) => !isStray(sense)).sort((a, b) => uses(b) - uses(a));
}

/** A sense that was taken for an English plural and lost its ending: "cris" of "crisis", "gasse" of "gasses". */
function isCut(sense: string, whole: string): boolean {
  const [shorter, longer] = [sense, whole].sort((a, b) => a.length - b.length);
  return longer.startsWith(shorter) && longer.length - shorter.length <= 2;
}

/** Egyptian CALIMA's glosses lost one o of every oo: "fod", "play the fol". */
export function restoreDoubleO(sense: string, english: Set<string>): string {
  return sense.replace(/[a-z]*o[a-z]*/g, (word) => {
    const doubled = word.replace('o', 'oo');
    return !english.has(word) && english.has(doubled) ? doubled : word;
  });
}
