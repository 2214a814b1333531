import { foldLetters, FATHA, SHADDA, splitLetters, SUKUN } from '../script';

const VOWEL = /[\u064b-\u0650\u0652]/;

/** The marks that a vowelled form gives each typed letter, aligning the two by their letters. */
export function alignMarks(letters: string, diac: string): (string | undefined)[] {
  const typed = foldLetters(letters);
  const vowelled = splitLetters(diac.replaceAll(' ', ''));
  const plain = vowelled.map((letter) => foldLetters(letter));
  const marks = new Array<string | undefined>(typed.length);
  if (typed.length === plain.length) return vowelled.map((letter) => letter.slice(1));

  // Edit distance from the end, so that the walk forward gives marks to the first of repeated letters.
  const distance = Array.from({ length: typed.length + 1 }, () => new Array<number>(plain.length + 1).fill(0));
  const paired = (i: number, j: number): number => distance[i + 1][j + 1] + Number(typed[i] !== plain[j]);
  for (let i = typed.length; i >= 0; i--) {
    for (let j = plain.length; j >= 0; j--) {
      distance[i][j] =
        i === typed.length || j === plain.length
          ? typed.length - i + plain.length - j
          : Math.min(paired(i, j), distance[i + 1][j] + 1, distance[i][j + 1] + 1);
    }
  }
  for (let i = 0, j = 0; i < typed.length && j < plain.length;) {
    if (distance[i][j] === paired(i, j)) marks[i++] = vowelled[j++].slice(1);
    else if (distance[i][j] === distance[i + 1][j] + 1) i++;
    else j++;
  }
  return marks;
}

/** Whether the marks typed on a word's letters contradict a vowelled form: كُتُب rules out كَتَبَ. */
export function contradicts(letters: string, typedMarks: readonly string[], diac: string): boolean {
  const marks = alignMarks(letters, diac);
  return typedMarks.some((typed, at) => {
    const expected = marks[at];
    if (!typed || expected === undefined || letters[at] === 'ا') return false;
    if (typed.includes(SHADDA) && !expected.includes(SHADDA)) return true;
    const vowel = VOWEL.exec(typed)?.[0];
    const implied = letters[at + 1] === 'ا' || expected.includes('\u0670') ? FATHA : SUKUN;
    // A form may leave its last vowel open, as names and dialect words do.
    const wanted = VOWEL.exec(expected)?.[0] ?? (at === letters.length - 1 ? vowel : implied);
    return vowel !== undefined && vowel !== wanted;
  });
}
