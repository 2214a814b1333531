const MAX_SENSES = 3;
const MAX_SENSE_LENGTH = 32;

/** The short English senses in a source's gloss, without its notes and placeholders. */
export function senses(gloss: string): string[] {
  const parts = gloss
    .replaceAll('_', ' ')
    .replace(/\([^()]*\)/g, '')
    .replace(/\([^()]*\)|\[[^\]]*\]/g, '')
    .split(/[;,]|###/)
    .map((sense) =>
      sense
        .replace(/[(:[].*$/, '')
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^(to|an?|the) (?=\w)/i, '')
        .replace(/[.!?]+$/, ''),
    )
    .filter((sense) => /^[A-Za-z0-9][\p{Script=Latin}0-9 '’/.-]*$/u.test(sense))
    .filter((sense) => sense.length <= MAX_SENSE_LENGTH && !/^(TBA|Gloss|etc|see\b.+|it is .*)$/i.test(sense) || sense === 'gloss');
  return [...new Set(parts)];
}

/** The senses that most sources give; among equals, the first given. */
export function bestSenses(glosses: string[]): string[] {
  const votes = new Map<string, number>();
  for (const sense of glosses) votes.set(sense, (votes.get(sense) ?? 0) + 1);
  return [...votes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_SENSES)
    .map(([sense]) => sense);
}
