import type { JoinRule, Morph } from './lexicon/tables';
import { compilePattern, compileTemplate } from './template';

interface Side {
  pattern?: RegExp;
  tag?: RegExp;
  replacement?: string;
}

/** A join rule, ready to apply. */
export interface Join {
  left: Side;
  right: Side;
}

export function compileJoins(rules: readonly JoinRule[]): Join[] {
  return rules.map((rule) => ({
    left: compileSide(rule.left, rule.leftTags, rule.newLeft),
    right: compileSide(rule.right, rule.rightTags, rule.newRight),
  }));
}

function compileSide(pattern: string, tags: string[], template: string): Side {
  return {
    pattern: pattern === '' ? undefined : compilePattern(pattern),
    tag: tags.length === 0 ? undefined : new RegExp(`^(?:${tags.map(tagPattern).join('|')})$`),
    replacement: template === '' ? undefined : compileTemplate(pattern, template),
  };
}

function tagPattern(tag: string): string {
  return tag.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*');
}

/** Whether a rule's condition on one side holds for a morph. */
export function fits(side: Side, morph: Morph): boolean {
  return (side.tag?.test(morph.tag) ?? true) && (side.pattern?.test(morph.form) ?? true);
}

/** Applies every rule that fits, in order, where two morphs meet. A morph that no rule changes comes back as it is. */
export function applyJoins(joins: readonly Join[], left: Morph, right: Morph): [Morph, Morph] {
  for (const join of joins) {
    if (fits(join.left, left) && fits(join.right, right)) {
      left = rewrite(join.left, left);
      right = rewrite(join.right, right);
    }
  }
  return [left, right];
}

function rewrite({ pattern, replacement }: Side, morph: Morph): Morph {
  if (pattern === undefined || replacement === undefined) return morph;
  return { form: morph.form.replace(pattern, replacement), tag: morph.tag };
}

/** The rules that can ever apply beside an affix's morph, following what each of them may turn it into. */
export function joinsBeside(joins: readonly Join[], side: keyof Join, morph: Morph): Join[] {
  const forms = [morph];
  return joins.filter((join) => {
    const fitting = forms.filter((form) => fits(join[side], form));
    for (const form of fitting) {
      const changed = rewrite(join[side], form);
      if (!forms.some((known) => known.form === changed.form)) forms.push(changed);
    }
    return fitting.length > 0;
  });
}
