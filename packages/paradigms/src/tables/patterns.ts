import { compilePattern, compileTemplate, type Row } from '@lahja/core';

/** A pattern that does not fit a form is tried in more ways with each ـ that it has. */
const MOST_STRETCHES = 4;

function checkBrackets(row: Row, text: string): void {
  if (/[[\]]/.test(text.replace(/\[[^[\]]*\]/g, ''))) row.fail(`expected each [ of "${text}" to have its ].`);
}

export function readPattern(row: Row, pattern: string): RegExp {
  checkBrackets(row, pattern);
  const stretches = pattern.split('ـ').length - 1;
  if (stretches > MOST_STRETCHES) row.fail(`expected at most ${MOST_STRETCHES} of ـ in a pattern, got ${stretches}.`);
  try {
    const compiled = compilePattern(pattern);
    // A pattern that is too large shows only when it first runs.
    compiled.test('ـ');
    return compiled;
  } catch {
    return row.fail(`expected a pattern with only letters between [ and ], got "${pattern.slice(0, 60)}".`);
  }
}

export function readTemplate(row: Row, pattern: string, template: string): string {
  checkBrackets(row, template);
  return compileTemplate(pattern, template) ?? row.fail(`"${template}" uses a sign that "${pattern}" does not have.`);
}
