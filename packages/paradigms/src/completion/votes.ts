import { stripMarks } from '@lahja/core';
import { spell, type Cell } from './cells';
import { applyRewrite, type Rewrite } from './rewrite';

/** A cell that a lexeme may have, with the share of its neighbours that have it. */
export interface Proposal {
  cell: Cell;
  /** Its spelling without marks. */
  letters: string;
  share: number;
}

/** A cell as a change to any lemma. One learned from an unvowelled word says nothing of vowels. */
export interface Rule {
  cell: Cell;
  rewrite: Rewrite;
  vowelled: boolean;
  /** Whether it drops or adds a consonant, which one lexeme alone may do by a slip. */
  odd: boolean;
  /** How many lexemes show it. */
  uses: number;
  /** What it gave for each template. */
  results: Map<string, Result | null>;
}

interface Result {
  cell: Cell;
  text: string;
  letters: string;
  vowelled: boolean;
}

/** The lexemes of a neighbourhood that fill a slot: how many there are, and how many show each rule. */
export interface Poll {
  size: number;
  votes: Map<Rule, number>;
  commonest?: [Rule, number][];
}

/** Only a neighbourhood's commonest cells are offered. */
const MOST_RULES = 20;
const LEAST_ODD = 3;

/** A neighbourhood of one or two lexemes may be a coincidence, so each counts as if it had this many more. */
const DOUBT = 2;

/** Adds up the neighbourhoods' votes. Letters are settled first, so that vowelled and unvowelled words vote together. */
export function countVotes(
  polls: readonly (Poll | undefined)[],
  weights: readonly number[],
  template: string,
): Proposal[] {
  const byLetters = new Map<string, { share: number; spellings: Map<Result, number> }>();
  let total = 0;
  polls.forEach((poll, at) => {
    if (poll === undefined) return;
    const unit = weights[at] / (poll.size + DOUBT);
    total += unit * poll.size;
    poll.commonest ??= [...poll.votes]
      .filter(([{ odd, uses }]) => !odd || uses >= LEAST_ODD)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_RULES);
    for (const [rule, votes] of poll.commonest) {
      const result = resultOf(rule, template);
      if (result === null) continue;
      if (!byLetters.has(result.letters)) byLetters.set(result.letters, { share: 0, spellings: new Map() });
      const found = byLetters.get(result.letters)!;
      found.share += unit * votes;
      found.spellings.set(result, (found.spellings.get(result) ?? 0) + unit * votes);
    }
  });
  return [...byLetters]
    .map(([letters, { share, spellings }]) => ({ cell: likeliest(spellings), letters, share: share / total }))
    .sort((a, b) => b.share - a.share);
}

function resultOf({ cell: model, rewrite, vowelled, results }: Rule, template: string): Result | null {
  let result = results.get(template);
  if (result === undefined) {
    const stem = applyRewrite(rewrite, vowelled ? template : stripMarks(template));
    // A rule that leaves ة in the stem, or ى before a suffix, came from a lemma that ends otherwise.
    const cell =
      stem === undefined || stem.includes('ة') || (stem.endsWith('ى') && model.suffix !== '')
        ? null
        : { ...model, stem };
    results.set(template, (result = cell && { cell, text: spell(cell), letters: stripMarks(spell(cell)), vowelled }));
  }
  return result;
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
