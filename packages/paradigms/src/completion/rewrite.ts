/** What turns a lemma's template into a stem's: a change at its start and one at its end, around a part that stays. */
export interface Rewrite {
  head: [from: string, to: string];
  /** Its radicals are counted from the end, as a, b, c, so that it fits lemmas of any length. */
  tail: [from: string, to: string];
  /** With nothing in common between the two templates, it fits only the one that it came from. */
  whole: boolean;
}

const LAST = 'a'.charCodeAt(0);

function countRadicals(template: string): number {
  return template.replace(/\D/g, '').length;
}

function fromEnd(text: string, radicals: number): string {
  return text.replace(/\d/g, (digit) => String.fromCharCode(LAST + radicals - Number(digit)));
}

/**
 * The rewrite that one lemma and stem show.
 *
 * @example
 * rewriteOf('1َ2َ3', '1ْ2ِ3'); // { head: ['1َ2َ', '1ْ2ِ'], tail: ['', ''], whole: false }
 */
export function rewriteOf(lemma: string, stem: string): Rewrite {
  let [from, to, longest] = [0, 0, 0];
  for (let i = 0; i < lemma.length; i++) {
    for (let j = 0; j < stem.length; j++) {
      let length = 0;
      while (i + length < lemma.length && lemma[i + length] === stem[j + length]) length++;
      if (length > longest && /\d/.test(lemma.slice(i, i + length))) [from, to, longest] = [i, j, length];
    }
  }
  if (longest === 0) return { head: [lemma, stem], tail: ['', ''], whole: true };
  const radicals = countRadicals(lemma);
  return {
    head: [lemma.slice(0, from), stem.slice(0, to)],
    tail: [fromEnd(lemma.slice(from + longest), radicals), fromEnd(stem.slice(to + longest), radicals)],
    whole: false,
  };
}

/** The stem that a rewrite gives another lemma's template, if it fits. */
export function applyRewrite({ head, tail, whole }: Rewrite, lemma: string): string | undefined {
  if (whole) return lemma === head[0] ? head[1] : undefined;
  const radicals = countRadicals(lemma);
  const end = lemma.length - tail[0].length;
  if (end <= head[0].length || !lemma.startsWith(head[0]) || !fromEnd(lemma, radicals).endsWith(tail[0])) {
    return undefined;
  }
  const ending = tail[1].replace(/[a-i]/g, (letter) => String(Math.max(radicals - letter.charCodeAt(0) + LAST, 0)));
  const stem = head[1] + lemma.slice(head[0].length, end) + ending;
  const missing = [...stem.replace(/\D/g, '')].some((digit) => digit === '0' || Number(digit) > radicals);
  return missing || /^[\u064b-\u0652]|[\u064b-\u0650\u0652]{2}/.test(stem) ? undefined : stem;
}
