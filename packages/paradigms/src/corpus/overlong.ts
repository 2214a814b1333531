import type { Report } from './corpus';

/** Far more than any word's annotation needs. Reading some labels takes time quadratic in their length. */
const LONGEST = 10_000;

/** Whether a cell or a line is too long to be an annotation, in which case it is reported. */
export function isOverlong(place: string, text: string, report: Report): boolean {
  if (text.length <= LONGEST) return false;
  report(
    place,
    `expected at most ${LONGEST} characters, got ${text.length}. Is a line break or a quotation mark missing?`,
  );
  return true;
}
