import { conllu } from './conllu';
import type { Format } from './format';
import { table } from './table';
import { tsv } from './tsv';

const jsonl: Format = { write: (value) => ({ value }) };

export const FORMATS: Record<string, Format> = { jsonl, conllu, tsv, table };
