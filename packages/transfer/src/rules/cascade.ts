import { withNote, withNotes } from '../notes';
import type { Note, Weights } from '../weights';
import { headOf } from '../word';
import { Chart, Item } from './chart';
import { rewrite } from './rewrite';
import type { Rule, SentenceKind } from './rule';
import { endFits } from './slots';
import { Triggers } from './triggers';

/** What each later alternative of a rule costs, before tuning. */
const ALTERNATIVE_COST = 1;

/** For each rule, the items that it is yet to be tried on. */
type Agendas = (Item[] | undefined)[];

/**
 * Applies rules in order. A rule over one item replaces it. A rule over several adds the joined item beside them,
 * and its weight says how much to prefer that. Of the rows that share a name, only the first that fits applies.
 */
export class Cascade {
  private readonly notes: Note[][];
  private readonly triggers: Triggers;
  /** For each rule, the place of the first that has its name. */
  private readonly families: number[];

  constructor(
    private readonly rules: readonly Rule[],
    weights: Weights,
  ) {
    this.triggers = new Triggers(rules);
    const names = rules.map(({ name }) => name);
    this.families = names.map((name) => names.indexOf(name));
    this.notes = rules.map(({ name, results, weight }) =>
      results.map((_, at) =>
        weights.note(`rule: ${name}${at > 0 ? ` (${at + 1})` : ''}`, 1, weight - ALTERNATIVE_COST * at),
      ),
    );
  }

  /** The items that are left when every rule has applied to a sentence of `length` positions. */
  run(items: readonly Item[], length: number, kind: SentenceKind): Item[] {
    const chart = new Chart(length);
    const agendas: Agendas = new Array(this.rules.length);
    for (const item of items) this.add(item, chart, agendas);
    for (let stage = 0; stage < agendas.length; stage++) {
      const agenda = agendas[stage];
      if (agenda === undefined || !this.rules[stage].sentences.includes(kind)) continue;
      for (const item of agenda) if (item.replacedBy > stage) this.apply(stage, item, chart, agendas);
    }
    return chart.left();
  }

  private add(item: Item, chart: Chart, agendas: Agendas): void {
    chart.add(item);
    if (!item.open) return;
    const { madeBy } = item;
    const family = madeBy < 0 ? -1 : this.families[madeBy];
    for (const stage of this.triggers.of(headOf(item))) {
      if (stage > madeBy && this.families[stage] !== family) (agendas[stage] ??= []).push(item);
    }
  }

  private apply(stage: number, item: Item, chart: Chart, agendas: Agendas): void {
    const rule = this.rules[stage];
    const { slots, first, last, results } = rule;
    const before = endFits(slots[first], item) ? chart.context(slots, first - 1, item.from, -1, stage) : undefined;
    if (before === undefined) return;
    for (const rest of chart.matches(rule, first + 1, item, stage)) {
      const matched = first === 0 ? rest : [...before, ...rest];
      let { notes, likely } = item;
      for (let slot = first + 1; slot <= last; slot++) {
        notes = withNotes(notes, matched[slot].notes);
        likely &&= matched[slot].likely;
      }
      if (first === last) item.replacedBy = stage;
      for (let at = 0; at < results.length; at++) {
        const phrase = rewrite(rule, results[at], matched);
        const made = new Item(item.from, matched[last].to, phrase, withNote(notes, this.notes[stage][at]), likely);
        made.madeBy = stage;
        this.add(made, chart, agendas);
      }
    }
  }
}
