import { fitsTag, rewrite, type Join, type Side } from './joins';
import type { Morph } from './lexicon/tables';
import { stripMarks } from './script';
import { bitAt } from './template';

/** A morph with its letters. */
export interface Spelled extends Morph {
  readonly letters: string;
  /** The letters without a space at their edge, as a segment has them. */
  readonly text: string;
}

export function spell(form: string, tag: string): Spelled {
  const letters = stripMarks(form);
  return { form, tag, letters, text: letters.trim() };
}

/** A rule whose condition on the affix holds: its condition on the stem, and what follows if that holds or fails. */
interface Step extends Side {
  readonly other: Step | undefined;
  /** The affix's form after the rule, and the rules after it, from which `next` is made. */
  readonly form: string;
  readonly later: readonly Join[];
  next: State | undefined;
}

/** The affix's morph as the rules so far have left it, and the first rule that can apply next. */
interface State {
  readonly morph: Spelled;
  readonly step: Step | undefined;
}

/**
 * The join rules between one morph of an affix and any stem, with all that depends on the morph worked out once.
 * It gives what `applyJoins` gives, and tests only the stem.
 */
export class Seam {
  /** The affix's morph and the stem's form after the last `meet`. */
  morph: Spelled;
  form = '';
  private readonly joins: readonly Join[];
  private readonly own: Spelled;
  private readonly side: keyof Join;
  private readonly other: keyof Join;
  private readonly byStemTag = new Map<string, State>();

  constructor(joins: readonly Join[], side: keyof Join, { form, tag }: Morph) {
    this.joins = joins.filter((join) => fitsTag(join[side], tag));
    this.morph = this.own = spell(form, tag);
    this.side = side;
    this.other = side === 'left' ? 'right' : 'left';
  }

  meet(form: string, tag: string): void {
    let state = this.byStemTag.get(tag) ?? this.start(tag);
    let first = bitAt(form, 0);
    let last = bitAt(form, form.length - 1);
    for (let { step } = state; step !== undefined;) {
      const changed: string | undefined = step.first & first && step.last & last ? rewrite(step, form) : undefined;
      if (changed === undefined) {
        step = step.other;
        continue;
      }
      form = changed;
      first = bitAt(form, 0);
      last = bitAt(form, form.length - 1);
      state = step.next ??= this.stateOf(spell(step.form, this.own.tag), step.later);
      step = state.step;
    }
    this.morph = state.morph;
    this.form = form;
  }

  private start(tag: string): State {
    const fitting = this.joins.filter((join) => fitsTag(join[this.other], tag));
    const state = this.stateOf(this.own, fitting);
    this.byStemTag.set(tag, state);
    return state;
  }

  private stateOf(morph: Spelled, joins: readonly Join[]): State {
    let step: Step | undefined;
    for (let at = joins.length - 1; at >= 0; at--) {
      const form = rewrite(joins[at][this.side], morph.form);
      if (form === undefined) continue;
      const { tag, pattern, first, last, pieces } = joins[at][this.other];
      step = { first, last, other: step, pattern, pieces, next: undefined, tag, form, later: joins.slice(at + 1) };
    }
    return { morph, step };
  }
}
