import { LahjaError } from '@lahja/core';

/** Throws unless an option is a number within its bounds. */
export function checkNumber(name: string, value: number, least: number, most: number, whole = false): void {
  if ((whole ? Number.isInteger(value) : Number.isFinite(value)) && value >= least && value <= most) return;
  const bounds = most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? ` of at least ${least}` : '';
  const given = typeof value === 'string' ? `"${value}"` : String(value);
  throw new LahjaError(
    'bad-option',
    `Expected ${name} to be a ${whole ? 'whole' : 'finite'} number${bounds}, but got ${given}.`,
  );
}
