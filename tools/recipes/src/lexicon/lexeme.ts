/** The keys of a lexeme table's `forms` cell that are learned, in the order in which they are written. */
export const FORM_KEYS = ['impf', 'imp', 'past1', 'gen', 'num', 'f', 'pl', 'dip', 'takes'] as const;

export type FormKey = (typeof FORM_KEYS)[number];
export type Forms = Partial<Record<FormKey, string[]>>;

/** One row of a lexeme table. */
export interface Lexeme {
  lemma: string;
  pos: string;
  /** Empty for a loan, or where no source gives it. */
  root: string;
  forms: Forms;
  /** A sense is repeated for each source that gives it, which ranks it. */
  glosses: string[];
}

export const FEMININE = 'ة';
export const FEMININE_PLURAL = 'ات';
export const MASCULINE_PLURAL = 'ين';

export function newLexeme(lemma: string, pos: string, rest: Partial<Lexeme> = {}): Lexeme {
  return { lemma, pos, root: '', forms: {}, glosses: [], ...rest };
}

export function addForms(lexeme: Lexeme, key: FormKey, ...values: string[]): void {
  if (values.length > 0) lexeme.forms[key] = [...new Set([...(lexeme.forms[key] ?? []), ...values])];
}

export function isSoundPlural(plural: string): boolean {
  return plural === FEMININE_PLURAL || plural === MASCULINE_PLURAL;
}

export function brokenPlurals(lexeme: Lexeme): string[] {
  return (lexeme.forms.pl ?? []).filter((plural) => !isSoundPlural(plural));
}

/** A noun or an adjective: the classes that sources disagree on for one word. */
export function isNominal({ pos }: Lexeme): boolean {
  return /^(noun|adj)/.test(pos) && pos !== 'noun_prop';
}
