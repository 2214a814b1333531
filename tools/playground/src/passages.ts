/** About 200 words, which are analyzed and drawn in a moment. */
const PASSAGE_LENGTH = 1200;

/** Where a passage may end, best first: after a sentence, after a word, after a whole character. */
const ENDINGS = [/^.*(?:\n|[.!?؟]\s)/s, /^.*\s/s, /^.*[^\ud800-\udbff]/s];

/** Cuts a text into passages, to be shown one at a time. Blank ones are left out. */
export function passagesOf(text: string, length = PASSAGE_LENGTH): string[] {
  const passages: string[] = [];
  for (let at = 0; at < text.length; at += passages.at(-1)!.length) {
    const rest = text.slice(at, at + length);
    const ending = at + length < text.length ? ENDINGS.find((it) => it.test(rest)) : undefined;
    passages.push(ending?.exec(rest)![0] ?? rest);
  }
  return passages.filter((passage) => passage.trim() !== '');
}
