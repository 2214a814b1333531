import { stripMarks, toWorkingForm } from '@lahja/core';
import { UNLABELLED } from '../tables/forms';
import { Tally } from '../tally';
import { isVowelled, placeOf, spell, type Cell, type SeenLexeme } from './cells';
import { neighbourhoodsOf } from './neighbourhoods';
import { rewriteOf } from './rewrite';
import { radicalsOf, templateOf } from './template';
import { countVotes, type Poll, type Proposal, type Rule } from './votes';

function plainTemplate({ lemma }: SeenLexeme): string {
  return templateOf(toWorkingForm(lemma).replaceAll('ٱ', 'ا'));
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
      const labelled = cells.some(({ slot }) => slot !== UNLABELLED);
      for (const [name] of neighbourhoodsOf(lexeme, template, labelled)) {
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
    const labelled = slots.some((slot) => slot !== UNLABELLED);
    const neighbourhoods = neighbourhoodsOf(lexeme, template, labelled);
    const id = `${slots}\t${neighbourhoods.map(([name]) => name)}`;
    if (!this.proposed.has(id)) {
      const polls = neighbourhoods.map(([name]) => this.polls.get(name));
      const weights = neighbourhoods.map(([, weight]) => weight);
      const pollsOn = (slot: string): (Poll | undefined)[] => polls.map((it) => it?.get(slot));
      const proposals = slots.map((slot) => countVotes(pollsOn(slot), weights, template));
      this.proposed.set(id, proposals);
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
