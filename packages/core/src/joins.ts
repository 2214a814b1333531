import type { JoinRule, Morph } from './lexicon/tables';
import { compilePattern, compileTemplate, endsOf } from './template';

/** A rule's condition on one of two morphs, and what it makes of it. */
export interface Side {
  readonly tag: RegExp | undefined;
  readonly pattern: RegExp | undefined;
  /** The bits of the characters that the pattern may begin and end with. Most forms fail on these alone. */
  readonly first: number;
  readonly last: number;
  /** The new form: literal text, and the numbers of the pattern's groups. */
  readonly pieces: readonly (string | number)[] | undefined;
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
  const [first, last] = endsOf(pattern);
  const replacement = pattern === '' || template === '' ? undefined : compileTemplate(pattern, template);
  return {
    tag: tags.length === 0 ? undefined : new RegExp(`^(?:${tags.map(tagPattern).join('|')})$`),
    pattern: pattern === '' || (pattern === 'ـ' && replacement === undefined) ? undefined : compilePattern(pattern),
    first,
    last,
    pieces: replacement?.match(/\$\d+|[^$]+/g)?.map(toPiece) ?? (replacement === undefined ? undefined : []),
  };
}

function toPiece(text: string): string | number {
  return text[0] === '$' ? Number(text.slice(1)) : text;
}

function tagPattern(tag: string): string {
  return tag.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*');
}

export function fitsTag(side: Side, tag: string): boolean {
  return side.tag?.test(tag) ?? true;
}

/** What one side of a rule makes of a form, or undefined if the form doesn't fit it. */
export function rewrite({ pattern, pieces }: Side, form: string): string | undefined {
  if (pattern === undefined) return form;
  if (pieces === undefined) return pattern.test(form) ? form : undefined;
  const groups = pattern.exec(form);
  if (groups === null) return undefined;
  let result = '';
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at];
    result += typeof piece === 'string' ? piece : (groups[piece] ?? '');
  }
  return result;
}

function rewriteMorph(side: Side, morph: Morph): Morph | undefined {
  const form = fitsTag(side, morph.tag) ? rewrite(side, morph.form) : undefined;
  return form === undefined ? undefined : form === morph.form ? morph : { form, tag: morph.tag };
}

/** Applies every rule that fits, in order, where two morphs meet. A morph that no rule changes comes back as it is. */
export function applyJoins(joins: readonly Join[], left: Morph, right: Morph): [Morph, Morph] {
  for (const join of joins) {
    const newLeft = rewriteMorph(join.left, left);
    const newRight = newLeft && rewriteMorph(join.right, right);
    if (newRight !== undefined) [left, right] = [newLeft!, newRight];
  }
  return [left, right];
}

/** The rules that can ever apply beside an affix's morph, following what each of them may turn it into. */
export function joinsBeside(joins: readonly Join[], side: keyof Join, morph: Morph): Join[] {
  const forms = [morph];
  return joins.filter((join) => {
    const changed = forms.flatMap((form) => rewriteMorph(join[side], form) ?? []);
    for (const it of changed) if (!forms.some((known) => known.form === it.form)) forms.push(it);
    return changed.length > 0;
  });
}
