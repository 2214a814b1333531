import { LahjaError } from './error';
import { suggest } from './suggest';

/** What an option may be: one of some strings, a `typeof` result, a whole number from one up, or anything. */
export type OptionRule = readonly string[] | 'boolean' | 'string' | 'function' | 'count' | 'any';

/** How an error shows a value that it did not expect. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `"${value.slice(0, 40)}"`;
  if (typeof value === 'number') return `the number ${value}`;
  if (value === null || value === undefined || typeof value === 'boolean') return String(value);
  return Array.isArray(value) ? 'an array' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/** Throws unless `options` is an object whose keys and values the rules allow. */
export function checkOptions(options: unknown, rules: Record<string, OptionRule>): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new LahjaError('bad-option', `Expected an object of options, got ${show(options)}.`);
  }
  for (const [name, value] of Object.entries(options)) {
    const problem = Object.hasOwn(rules, name)
      ? value === undefined || problemWith(name, value, rules[name])
      : `Unknown option "${name}". ${suggest(name, Object.keys(rules))}`;
    if (problem !== true) throw new LahjaError('bad-option', problem);
  }
}

function problemWith(name: string, value: unknown, rule: OptionRule): string | true {
  if (typeof rule !== 'string') {
    return rule.includes(value as string) || `Unknown ${name} ${show(value)}. Expected one of: ${rule.join(', ')}.`;
  }
  const fits =
    rule === 'count' ? Number.isInteger(value) && (value as number) > 0 : rule === 'any' || typeof value === rule;
  const expected = rule === 'count' ? 'a whole number from 1 up' : `a ${rule}`;
  return fits || `Expected ${expected} for the option ${name}, got ${show(value)}.`;
}

export function checkText(text: unknown, what = 'a string or an array of strings'): asserts text is string {
  if (typeof text !== 'string') throw new LahjaError('bad-input', `Expected ${what}, got ${show(text)}.`);
}
