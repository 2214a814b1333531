import { SHADDA, stripMarks, toWorkingForm } from '@lahja/core';
import { UNLABELLED } from '../tables/forms';
import { Tally } from '../tally';
import { isVowelled, placeOf, spell, type Cell, type SeenLexeme } from './cells';
import { applyRewrite, rewriteOf, type Rewrite } from './rewrite';
import { endingOf, radicalsOf, templateOf } from './template';

/** A cell that a lexeme may have, with the share of its neighbours that have it. */
export interface Proposal {
  cell: Cell;
  share: number;
}

/** A cell as a change to any lemma. One learned from an unvowelled word says nothing of vowels. */
interface Rule {
  cell: Cell;
  rewrite: Rewrite;
  vowelled: boolean;
  /** What it gave for each template. */
  results: Map<string, Result | undefined>;
}

interface Result {
  cell: Cell;
  text: string;
  letters: string;
  vowelled: boolean;
}

/** A neighbourhood's name, and how much it counts. */
type Neighbourhood = [name: string, weight: number];

/** Only a neighbourhood's commonest cells are offered. */
const MOST_RULES = 30;

function neighbourhoodsOf({ lemma, pos, cells }: SeenLexeme): Neighbourhood[] {
  const template = templateOf(toWorkingForm(lemma));
  const radicals = radicalsOf(lemma);
  const skeleton = template.replace(/[\u064b-\u0650\u0652]/g, '');
  const ending = endingOf(template) + (template.endsWith(SHADDA) ? SHADDA : '');
  return [
    [`any ${ending}`, 0.1],
    [`${pos} ending ${ending}`, 0.5],
    [`${pos} first ${radicals[0]} ${skeleton[0]} ${ending}`, 0.5],
    [`${pos} skeleton ${skeleton}`, 2],
    [`${pos} template ${template}`, 6],
    [`${pos} first ${radicals[0]} ${template}`, 3],
    [`${pos} last ${radicals.at(-1)} ${template}`, 3],
    ...cells.map((cell): Neighbourhood => [`${pos} ${template} ${cell.slot} ${spell(cell)}`, 12 / cells.length]),
  ];
}

/**
 * Finds what fills a slot in the classes nearest a lexeme's. The nearest are those with its template that agree with it
 * on a slot, then those with its template, then those whose lemmas only end alike. Nearer classes outvote the others.
 */
export class Neighbours {
  private readonly slots = new Tally();
  private readonly votes = new Tally();
  private readonly sizes = new Map<string, number>();
  private readonly rules = new Map<string, Rule>();
  private readonly ranked = new Map<string, [Rule, number][]>();

  constructor(lexemes: readonly SeenLexeme[]) {
    for (const lexeme of lexemes) {
      const template = templateOf(toWorkingForm(lexeme.lemma));
      const cells = lexeme.cells.filter((cell) => placeOf(cell) === cell.slot);
      const rules = cells.map((cell) => this.learn(template, cell));
      const slots = new Set(cells.map(({ slot }) => slot));
      for (const slot of slots) this.slots.add(lexeme.pos, slot);
      for (const [name] of neighbourhoodsOf(lexeme)) {
        for (const slot of slots) this.sizes.set(`${slot}/${name}`, (this.sizes.get(`${slot}/${name}`) ?? 0) + 1);
        cells.forEach(({ slot }, at) => this.votes.add(`${slot}/${name}`, rules[at]));
      }
    }
  }

  /** The slots of a part of speech: every combination of features seen with it, commonest first. */
  slotsOf(pos: string): string[] {
    return this.slots.ranked(pos).map(([slot]) => slot);
  }

  /** For each slot, the cells that could fill it, likeliest first. */
  propose(lexeme: SeenLexeme, slots: readonly string[]): Proposal[][] {
    const template = templateOf(toWorkingForm(lexeme.lemma));
    const neighbourhoods = slots.length > 0 ? neighbourhoodsOf(lexeme) : [];
    return slots.map((slot) => {
      // Letters are settled first, so that vowelled and unvowelled words vote together.
      const byLetters = new Map<string, { share: number; spellings: Map<Result, number> }>();
      let total = 0;
      for (const [name, weight] of neighbourhoods) {
        const size = this.sizes.get(`${slot}/${name}`) ?? 0;
        total += (weight * size) / (size + 2);
        for (const [rule, count] of size > 0 ? this.rulesIn(`${slot}/${name}`) : []) {
          const result = resultOf(rule, template);
          if (result === undefined) continue;
          if (!byLetters.has(result.letters)) byLetters.set(result.letters, { share: 0, spellings: new Map() });
          const found = byLetters.get(result.letters)!;
          const vote = (weight * count) / (size + 2);
          found.share += vote;
          found.spellings.set(result, (found.spellings.get(result) ?? 0) + vote);
        }
      }
      return [...byLetters.values()]
        .filter(({ share }) => slot !== UNLABELLED || share > total / 1000)
        .map(({ share, spellings }) => ({ cell: likeliest(spellings), share: share / total }))
        .sort((a, b) => b.share - a.share);
    });
  }

  private learn(template: string, cell: Cell): string {
    const vowelled = isVowelled(cell);
    const rewrite = rewriteOf(vowelled ? template : stripMarks(template), cell.stem);
    const id = [cell.slot, spell({ ...cell, stem: '' }), vowelled, rewrite.head, rewrite.tail, rewrite.whole].join();
    if (!this.rules.has(id)) this.rules.set(id, { cell, rewrite, vowelled, results: new Map() });
    return id;
  }

  private rulesIn(group: string): [Rule, number][] {
    if (!this.ranked.has(group)) {
      const commonest = this.votes.ranked(group).slice(0, MOST_RULES);
      this.ranked.set(
        group,
        commonest.map(([id, count]) => [this.rules.get(id)!, count]),
      );
    }
    return this.ranked.get(group)!;
  }
}

function resultOf({ cell: model, rewrite, vowelled, results }: Rule, template: string): Result | undefined {
  if (!results.has(template)) {
    const stem = applyRewrite(rewrite, vowelled ? template : stripMarks(template));
    const cell = { ...model, stem: stem ?? '' };
    // The feminine ending is a suffix, so a rule that leaves it in the stem came from a lemma without one.
    const fits = stem !== undefined && !stem.includes('ة');
    results.set(template, fits ? { cell, text: spell(cell), letters: stripMarks(spell(cell)), vowelled } : undefined);
  }
  return results.get(template);
}

/** Of the ways to vowel the same letters, the one with most votes. */
function likeliest(spellings: ReadonlyMap<Result, number>): Cell {
  const votes = new Map<string, number>();
  let best: Result | undefined;
  for (const [result, vote] of spellings) {
    votes.set(result.text, (votes.get(result.text) ?? 0) + (result.vowelled ? vote : 0));
    if (best === undefined || votes.get(result.text)! > votes.get(best.text)!) best = result;
  }
  return best!.cell;
}
