import { fitsTag, rewrite, type Join, type Side } from './joins';
import type { Morph } from './lexicon/tables';
import { stripMarks } from './script';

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

/** Stems are sorted by the low bits of a character, which tell most Arabic letters and marks apart. */
const EDGES = 64;

/** A rule whose condition on the affix holds: its condition on the stem, and the affix's form after it. */
interface Step {
  readonly stem: Side;
  readonly form: string;
  readonly later: readonly Join[];
  next: State | undefined;
}

/** The affix's morph as the rules so far have left it, and the rules that can apply next. */
interface State {
  readonly morph: Spelled;
  readonly steps: readonly Step[];
  /** The steps that a stem may fit, by its character beside the affix. */
  readonly byEdge: (readonly Step[] | undefined)[];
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
    let steps = this.stepsFor(state, form);
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at];
      const changed = rewrite(step.stem, form);
      if (changed === undefined) continue;
      form = changed;
      state = step.next ??= this.stateOf(spell(step.form, this.own.tag), step.later);
      steps = this.stepsFor(state, form);
      at = -1;
    }
    this.morph = state.morph;
    this.form = form;
  }

  private stepsFor(state: State, form: string): readonly Step[] {
    if (form === '' || state.steps.length === 0) return state.steps;
    const edge = form.charCodeAt(this.side === 'left' ? 0 : form.length - 1) % EDGES;
    return state.byEdge[edge] ?? this.sortSteps(state, edge);
  }

  private sortSteps(state: State, edge: number): readonly Step[] {
    const end = this.side === 'left' ? 'first' : 'last';
    return (state.byEdge[edge] = state.steps.filter(
      ({ stem }) => stem[end]?.some((it) => it % EDGES === edge) ?? true,
    ));
  }

  private start(tag: string): State {
    const fitting = this.joins.filter((join) => fitsTag(join[this.other], tag));
    const state = this.stateOf(this.own, fitting);
    this.byStemTag.set(tag, state);
    return state;
  }

  private stateOf(morph: Spelled, joins: readonly Join[]): State {
    const steps = joins.flatMap((join, at): Step[] => {
      const form = rewrite(join[this.side], morph.form);
      return form === undefined ? [] : [{ stem: join[this.other], form, later: joins.slice(at + 1), next: undefined }];
    });
    return { morph, steps, byEdge: new Array(EDGES) };
  }
}
