/**
 * What decides a stem's affixes. A category's name spells all this out, so that any pack can build affixes for the
 * stems of its bases from their names alone.
 */
export interface Category {
  paradigms: string[];
  /** The hosts that the stem is, which clitics ask for. */
  takes: string[];
  /** The end of the stem where suffixes change its letters, such as the weak letter of رَمَى. It is stored with them. */
  ending: string;
}

/** Among a stem's `takes`: it never ends a word, like عَلَيْ in عَلَيْك. */
export const BOUND = 'bound';

export function nameCategory({ paradigms, takes, ending }: Category): string {
  const list = (names: string[]): string => [...new Set(names)].join(',');
  return `${list(paradigms)}|${list([...takes].sort())}|${ending}`;
}

export function parseCategory(name: string): Category {
  const [paradigms, takes = '', ending = ''] = name.split('|');
  return { paradigms: paradigms.split(','), takes: takes.split(','), ending };
}
