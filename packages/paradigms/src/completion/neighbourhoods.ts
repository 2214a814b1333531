import { SHADDA } from '@lahja/core';
import { spell, type SeenLexeme } from './cells';
import { endingOf, radicalsOf } from './template';

/** A neighbourhood's name, and how much it counts. The weights come from cross-validation on inflection tables. */
type Neighbourhood = [name: string, weight: number];

/** The groups of lexemes that one is like. `labelled` says whether slots with features are at stake. */
export function neighbourhoodsOf(
  { lemma, pos, cells }: SeenLexeme,
  template: string,
  labelled: boolean,
): Neighbourhood[] {
  const skeleton = template.replace(/[\u064b-\u0650\u0652]/g, '');
  const ending = endingOf(template) + (template.endsWith(SHADDA) ? SHADDA : '');
  const edges = `${skeleton[0]} ${ending}`;
  const broad: Neighbourhood[] = [
    [`${pos} edges ${edges}`, 0.2],
    [`${pos} skeleton ${skeleton}`, 1],
    [`${pos} template ${template}`, 3],
    ...cells.map((cell): Neighbourhood => [`${pos} ${template} ${cell.slot} ${spell(cell)}`, 12 / cells.length]),
  ];
  if (!labelled) return broad;
  // Single radicals decide vowels and assimilation, which words with no features don't show.
  const radicals = radicalsOf(lemma);
  const tail = template.replace(/\d/g, 'C').slice(-4);
  return [
    ...broad,
    [pos, 0.02],
    [`any edges ${edges}`, 0.05],
    [`any template ${template}`, 2],
    [`${pos} first ${radicals[0]} ${edges}`, 4],
    [`${pos} first ${radicals[0]} ${template}`, 3],
    [`${pos} last ${radicals.at(-1)} ${template}`, 3],
    [`${pos} middle ${radicals.at(-2)} ${template}`, 3],
    [`any first ${radicals[0]} ${template}`, 2],
    [`${pos} tail ${tail}`, 1],
    [`any start ${radicals[0]} ${template.slice(0, 3)}`, 1.5],
  ];
}
