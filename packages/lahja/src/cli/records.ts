import { LahjaError, show, suggest } from '@lahja/core';
import type { LineWriter } from './answerer';

type JsonObject = Record<string, unknown>;

/** Makes a writer read JSON Lines: the text is in `field`, and the result joins the record as `into`. */
export function overRecords(writer: LineWriter, field: string, into = 'lahja'): LineWriter {
  const { header, rows } = writer;
  return {
    header,
    async answer(line, index) {
      if (line.trim() === '') return rows ? '' : '\n';
      const record = parseRecord(line);
      const text = textOf(record, field);
      if (rows) return writer.answer(text ?? '', index);
      if (Object.hasOwn(record, into)) {
        throw new LahjaError('bad-data', `the record already has a field "${into}". Name another with --into.`);
      }
      const output = text === null ? { value: null } : await writer.answer(text, index);
      const value = typeof output === 'string' ? output.slice(0, -1) : output.value;
      // The record is copied as it came, since parsing rounds a number as long as a tweet's id.
      return { before: `${line.trim().slice(0, -1)},${JSON.stringify(into)}:`, value, after: '}' };
    },
  };
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseRecord(line: string): JsonObject {
  const expected = 'expected a JSON object on each line, as --field says';
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch (cause) {
    throw new LahjaError('bad-data', `${expected}, got ${show(line)}.`, { cause });
  }
  if (!isObject(record)) throw new LahjaError('bad-data', `${expected}, got ${show(record)}.`);
  return record;
}

/** A field by its name, or else by a path such as `tweet.text`. */
function textOf(record: JsonObject, field: string): string | null {
  let value: unknown = record;
  for (const name of Object.hasOwn(record, field) ? [field] : field.split('.')) {
    const names = isObject(value) ? Object.keys(value) : [];
    if (!names.includes(name)) {
      const remedy = names.length > 0 ? ` ${suggest(name, names)}` : '';
      throw new LahjaError('bad-data', `the record has no field "${field}".${remedy}`);
    }
    value = (value as JsonObject)[name];
  }
  if (value === null || typeof value === 'string') return value;
  throw new LahjaError('bad-data', `expected a string in the field "${field}", got ${show(value)}.`);
}
