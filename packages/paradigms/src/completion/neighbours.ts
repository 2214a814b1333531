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
interface Poll {
  size: number;
  votes: Map<Rule, number>;
  commonest?: [Rule, number][];
}

/** A neighbourhood's name, and how much it counts. The weights come from cross-validation on inflection tables. */
type Neighbourhood = [name: string, weight: number];

/** Only a neighbourhood's commonest cells are offered. */
const MOST_RULES = 20;
const LEAST_ODD = 3;

/** A neighbourhood of one or two lexemes may be a coincidence, so each counts as if it had this many more. */
const DOUBT = 2;

function plainTemplate({ lemma }: SeenLexeme): string {
  return templateOf(toWorkingForm(lemma).replaceAll('ٱ', 'ا'));
}

function neighbourhoodsOf({ lemma, pos, cells }: SeenLexeme, template: string, labelled: boolean): Neighbourhood[] {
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

/**
 * Finds what fills a slot in the classes nearest a lexeme's. The nearest are those with its template that agree with it
 * on a slot, then those with its template, then those whose lemmas only begin and end alike. Nearer classes outvote the
 * others.
 */
export class Neighbours {
  private readonly slots = new Map<string, string[]>();
  private readonly polls = new Map<string, Map<string, Poll>>();
  private readonly rules = new Map<string, Rule>();
  private readonly learned = new Map<string, Rule>();
  private readonly proposed = new Map<string, Proposal[][]>();

  constructor(lexemes: readonly SeenLexeme[]) {
    const slots = new Tally();
    for (const lexeme of lexemes) {
      const template = plainTemplate(lexeme);
      const cells = lexeme.cells.filter((cell) => placeOf(cell) === cell.slot);
      const rules = cells.map((cell) => this.learn(template, cell));
      for (const rule of rules) rule.uses++;
      const firsts = cells.map((cell, at) => cells.findIndex(({ slot }) => slot === cell.slot) === at);
      cells.forEach(({ slot }, at) => firsts[at] && slots.add(lexeme.pos, slot));
      for (const [name] of neighbourhoodsOf(
        lexeme,
        template,
        cells.some(({ slot }) => slot !== UNLABELLED),
      )) {
        if (!this.polls.has(name)) this.polls.set(name, new Map());
        const polls = this.polls.get(name)!;
        cells.forEach(({ slot }, at) => {
          if (!polls.has(slot)) polls.set(slot, { size: 0, votes: new Map() });
          const poll = polls.get(slot)!;
          if (firsts[at]) poll.size++;
          poll.votes.set(rules[at], (poll.votes.get(rules[at]) ?? 0) + 1);
        });
      }
    }
    for (const pos of slots.names)
      this.slots.set(
        pos,
        slots.ranked(pos).map(([slot]) => slot),
      );
  }

  /** The slots of a part of speech: every combination of features seen with it, commonest first. */
  slotsOf(pos: string): readonly string[] {
    return this.slots.get(pos) ?? [];
  }

  /** For each slot, the cells that could fill it, likeliest first. */
  propose(lexeme: SeenLexeme, slots: readonly string[]): Proposal[][] {
    const template = plainTemplate(lexeme);
    const neighbourhoods = neighbourhoodsOf(
      lexeme,
      template,
      slots.some((slot) => slot !== UNLABELLED),
    );
    const id = `${slots}\t${neighbourhoods.map(([name]) => name)}`;
    if (!this.proposed.has(id)) {
      const polls = neighbourhoods.map(([name]) => this.polls.get(name));
      const weights = neighbourhoods.map(([, weight]) => weight);
      this.proposed.set(
        id,
        slots.map((slot) =>
          count(
            polls.map((it) => it?.get(slot)),
            weights,
            template,
          ),
        ),
      );
    }
    return this.proposed.get(id)!;
  }

  private learn(template: string, cell: Cell): Rule {
    const example = `${template} ${cell.slot} ${spell(cell)}`;
    if (!this.learned.has(example)) {
      const vowelled = isVowelled(cell);
      const rewrite = rewriteOf(vowelled ? template : stripMarks(template), cell.stem);
      const id = [cell.slot, spell({ ...cell, stem: '' }), vowelled, rewrite.head, rewrite.tail, rewrite.whole].join();
      const odd =
        radicalsOf(cell.stem).length > 0 || [...template.replace(/\D/g, '')].some((it) => !cell.stem.includes(it));
      if (!this.rules.has(id)) this.rules.set(id, { cell, rewrite, vowelled, odd, uses: 0, results: new Map() });
      this.learned.set(example, this.rules.get(id)!);
    }
    return this.learned.get(example)!;
  }
}

/** Adds up the neighbourhoods' votes. Letters are settled first, so that vowelled and unvowelled words vote together. */
function count(polls: readonly (Poll | undefined)[], weights: readonly number[], template: string): Proposal[] {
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
  return [...byLetters.values()]
    .map(({ share, spellings }) => ({ cell: likeliest(spellings), share: share / total }))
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
