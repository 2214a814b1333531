import { seatHamzas, stripMarks, SUKUN, toWorkingForm, unseatHamzas } from '@lahja/core';
import type { PartRule, Rewriting } from '../tables/grammar';
import type { LexemeRow } from '../tables/lexemes';

/** A lexeme's principal parts and features by name. Forms are in working form, with no sukun but a final one. */
export type Parts = Record<string, string[] | undefined>;

/** The keys of a lexeme's `forms` that hold no part of it. */
const LISTS = ['typed', 'takes'];

export function isVowelled(form: string): boolean {
  return stripMarks(form) !== form || /^.ا.?$/.test(form);
}

/** Whether a rule's conditions on the rest of the lexeme hold. */
export function holds({ when }: Rewriting, parts: Parts): boolean {
  return when.every(({ part, pattern }) =>
    pattern === undefined ? parts[part] === undefined : parts[part]?.some((form) => pattern.test(form)),
  );
}

/**
 * A lexeme's given parts, and those that rules derive from them. Each run of rules for one part and source applies
 * only if the part is still missing, and within it the first rule that fits a form wins.
 */
export function principalParts(lexeme: LexemeRow, runs: readonly PartRule[][]): Parts {
  // Tables name the parts, so there must be no inherited keys such as `constructor`.
  const parts: Parts = Object.assign(Object.create(null) as Parts, { lemma: [plain(lexeme.lemma)] });
  for (const [name, value] of Object.entries(lexeme.features)) parts[name] = [value];
  for (const [name, forms] of Object.entries(lexeme.forms)) if (!LISTS.includes(name)) parts[name] = forms.map(plain);
  for (const rules of runs) {
    const { part, from } = rules[0];
    if (parts[part] !== undefined || parts[from] === undefined) continue;
    const derived = parts[from].flatMap((form) => derive(form, rules, parts) ?? []);
    if (derived.length > 0) parts[part] = [...new Set(derived)];
  }
  return parts;
}

function plain(form: string): string {
  return toWorkingForm(form)
    .replaceAll('ٱ', 'ا')
    .replace(new RegExp(`${SUKUN}(?!$)`, 'g'), '');
}

function derive(form: string, rules: readonly PartRule[], parts: Parts): string | undefined {
  const vowelled = isVowelled(form);
  const unseated = vowelled ? unseatHamzas(form) : form;
  const rule = rules.find((it) => it.pattern.test(unseated) && holds(it, parts));
  if (rule === undefined) return undefined;
  const derived = unseated.replace(rule.pattern, rule.replacement);
  if (derived === unseated) return form;
  return vowelled && derived.includes('ء') ? seatHamzas(derived) : derived;
}
