/** A letter of one word and the letter of the other that it goes with. One of the two may be missing. */
export type Step = [from: string, to: string];

const WEAK = new Set('اأإآٱىويءؤئة ');

export function isWeak(letter: string): boolean {
  return WEAK.has(letter);
}

/** Weak letters come and go within a paradigm, and other letters hardly do. */
function gapCost(letter: string): number {
  return WEAK.has(letter) ? 7 : 20;
}

function swapCost(from: string, to: string): number {
  return from === to ? 0 : WEAK.has(from) && WEAK.has(to) ? 6 : WEAK.has(from) || WEAK.has(to) ? 22 : 16;
}

/** The cost of turning each beginning of `from` into each beginning of `to`, in tenths, row by row. */
export function costTable(from: string, to: string): number[] {
  const width = to.length + 1;
  const costs = [0];
  for (let j = 0; j < to.length; j++) costs.push(costs[j] + gapCost(to[j]));
  for (let i = 0; i < from.length; i++) {
    const gap = gapCost(from[i]);
    costs.push(costs[i * width] + gap);
    for (let j = 0, at = i * width; j < to.length; j++, at++) {
      costs.push(
        Math.min(costs[at] + swapCost(from[i], to[j]), costs[at + 1] + gap, costs[at + width] + gapCost(to[j])),
      );
    }
  }
  return costs;
}

/**
 * The cheapest way to turn one string of letters into another, or with `length`, into the beginning of it.
 *
 * @example
 * align('قال', 'قول'); // [['ق', 'ق'], ['ا', 'و'], ['ل', 'ل']]
 */
export function align(from: string, to: string, length = to.length, costs = costTable(from, to)): Step[] {
  const width = to.length + 1;
  const steps: Step[] = [];
  for (let i = from.length, j = length; i > 0 || j > 0;) {
    const at = i * width + j;
    if (i > 0 && j > 0 && costs[at] === costs[at - width - 1] + swapCost(from[i - 1], to[j - 1])) {
      steps.push([from[--i], to[--j]]);
    } else if (i > 0 && costs[at] === costs[at - width] + gapCost(from[i - 1])) steps.push([from[--i], '']);
    else steps.push(['', to[--j]]);
  }
  return steps.reverse();
}

/**
 * Cuts a typed word where its conventional spelling is cut.
 *
 * @example
 * cutLike('لهلوكت', ['لهال', 'وقت']); // ['لهل', 'وكت']
 */
export function cutLike(typed: string, pieces: readonly string[]): string[] {
  const plain = pieces.map((piece) => piece.replaceAll(' ', ''));
  const whole = plain.join('');
  if (whole === typed) return plain;
  const owners = plain.flatMap((piece, at) => [...piece].map(() => at));
  const cut = plain.map(() => '');
  let next = 0;
  for (const [from, to] of align(whole, typed)) cut[owners[from === '' ? Math.max(next - 1, 0) : next++]] += to;
  return cut;
}
