import { conllu } from './conllu';
import type { Format } from './format';
import { table } from './table';
import { tsv } from './tsv';

const jsonl: Format = { write: (result) => `${JSON.stringify(result)}\n` };

export const FORMATS: Record<string, Format> = { jsonl, conllu, tsv, table };
