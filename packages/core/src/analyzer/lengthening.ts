/** With more runs than this, a word is tried only with all of them single or all double. */
const MOST_RUNS = 3;

/** Whether a letter is typed `times` times in a row. */
export function hasRun(letters: string, times: number): boolean {
  for (let at = 1, run = 1; at < letters.length; at++) {
    run = letters.charCodeAt(at) === letters.charCodeAt(at - 1) ? run + 1 : 1;
    if (run >= times) return true;
  }
  return false;
}

/** The letters with each run of three or more cut to one: حلووو becomes حلو. */
export function unlengthened(letters: string): string {
  return hasRun(letters, 3) ? letters.replace(/(.)\1{2,}/g, '$1') : letters;
}

/** The spellings that a word may stand for, with each run of `shortest` letters or more cut to one or two, shortest first. */
export function shortenings(letters: string, shortest: number): string[] {
  const run = new RegExp(`(.)\\1{${shortest - 1},}`, 'g');
  const runs = letters.match(run)?.length ?? 0;
  const choices = runs > MOST_RUNS ? [0, -1] : Array.from({ length: 1 << runs }, (_, choice) => choice);
  const spellings = choices.map((choice) => {
    let index = 0;
    return letters.replace(run, (_, letter: string) => letter.repeat(1 + ((choice >> index++) & 1)));
  });
  return spellings.filter((spelling) => spelling !== letters && (spelling.length > 1 || shortest === 2));
}
