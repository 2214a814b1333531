import { letters } from './spelling';

const STRONG = /[بت-غف-هپچڤگ]/g;
/** A rival singular shares a plural if its pattern takes it at least this often, relative to the best. */
const SHARED = 0.6;

/** A word's strong consonants, a doubled one once: what a broken plural keeps of its singular. */
function consonants(word: string): string {
  return (word.match(STRONG) ?? []).join('').replace(/(.)\1+/g, '$1');
}

/** Whether two words can be singular and plural. Either may add ن (غُلام غِلْمان, كَسْلان كَسالَى). */
export function sharesConsonants(singular: string, plural: string): boolean {
  const stems = (word: string): string[] => [word, letters(word).replace(/ان$/, '')].map(consonants);
  return stems(singular).some((stem) => stem !== '' && stems(plural).includes(stem));
}

/** Whether an irregular plural keeps all but one or two of the consonants: ماء مِياه, عَنْكَبُوت عَناكِب. */
export function isRelated(singular: string, plural: string): boolean {
  const own = [...consonants(singular)];
  const kept = own.filter((letter) => plural.includes(letter)).length;
  return kept >= Math.max(1, Math.min(own.length - 1, 3));
}

/** The singular's strong letters, but for a prefixed م, which belongs to the pattern. */
function radicals(singular: string): string[] {
  return [...new Set(singular.slice(prefix(singular).length).match(STRONG))];
}

function prefix(singular: string): string {
  return singular.startsWith('م') && (singular.match(STRONG) ?? []).length > 3 ? 'م' : '';
}

/** A word with the singular's radicals numbered: كِتاب is 1ِ2ا3, and its plural 1ُ2ُ3. */
function pattern(word: string, singular: string): string {
  const numbered = radicals(singular);
  return word.replace(STRONG, (letter, at: number) =>
    at === 0 && letter === prefix(singular) ? letter : String(numbered.indexOf(letter) + 1 || letter),
  );
}

/** How often each singular pattern takes each plural pattern, counted from pairs that are certain. */
export class PluralPatterns {
  private readonly counts = new Map<string, Map<string, number>>();

  learn(singular: string, plural: string): void {
    const [from, to] = [pattern(singular, singular), pattern(plural, singular)];
    const plurals = this.counts.get(from) ?? new Map<string, number>();
    this.counts.set(from, plurals.set(to, (plurals.get(to) ?? 0) + 1));
  }

  /** The plurals that this singular's pattern takes, commonest first, with their count and share. */
  candidates(singular: string): { plural: string; count: number; share: number }[] {
    const plurals = [...(this.counts.get(pattern(singular, singular)) ?? [])];
    const total = plurals.reduce((sum, [, count]) => sum + count, 0);
    const numbered = radicals(singular);
    return plurals
      .map(([to, count]) => ({
        plural: to.replace(/\d/g, (digit) => numbered[Number(digit) - 1] ?? ''),
        count,
        // The added count keeps a pattern seen once from looking certain.
        share: count / (total + 2),
      }))
      .sort((a, b) => b.count - a.count);
  }

  /** Which of several homographs a plural belongs to: of رَجُل and رِجْل, أَرْجُل is the second's. */
  singularsOf(plural: string, singulars: string[]): string[] {
    const shares = singulars.map((singular) => this.share(singular, plural));
    const best = Math.max(...shares);
    return singulars.filter((_, index) => best > 0 && (shares[index] ?? 0) >= best * SHARED);
  }

  share(singular: string, plural: string): number {
    return this.candidates(singular).find((candidate) => candidate.plural === plural)?.share ?? 0;
  }

  /** The vowels of a plural known only by its letters, if this singular's pattern has such a plural. */
  vowel(singular: string, plural: string): string | undefined {
    return this.candidates(singular).find(
      (candidate) => candidate.count > 1 && letters(candidate.plural) === letters(plural),
    )?.plural;
  }
}
