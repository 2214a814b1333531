import type { Edit } from '@lahja/core';
import fc from 'fast-check';
import { rewrite } from '../rewrite';
import { compose } from './compose';

const plans = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 4 }), fc.stringMatching(/^[x-z]{1,4}$/)));

function editsOf(text: string, plan: [gap: number, length: number, text: string][]): Edit[] {
  let at = 0;
  const edits = plan.map(([gap, length, put]) => ({ start: at + gap, end: (at += gap + length), text: put }));
  return edits.filter(({ end }) => end <= text.length);
}

test('two rewrites make one with the same result, whose offsets are into the first text', () => {
  const text = 'abcdefghijklmnopqrstuvw';
  const property = fc.property(plans, plans, (earlier, later) => {
    const first = rewrite(text, editsOf(text, earlier));
    const edits = editsOf(first.text, later);
    const composed = compose(text, first, edits);
    expect(composed.text).toBe(rewrite(first.text, edits).text);
    composed.edits.slice(1).forEach(({ start }, at) => expect(start).toBeGreaterThanOrEqual(composed.edits[at].end));
  });
  fc.assert(property, { seed: 1 });
});
