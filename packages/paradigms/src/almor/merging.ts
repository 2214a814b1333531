import { isNull, type AlmorDatabase, type Pairs } from './database';

/**
 * In ALMOR, as in Lahja, a suffix's features override the stem's, and a prefix's override both. But there an affix may
 * also take a feature away or change the part of speech, and a stem may leave its gender and number to its form.
 */
export class Merging {
  private readonly features: string[];

  constructor({ defines }: AlmorDatabase) {
    this.features = [
      'pos',
      ...[...defines].flatMap(([name, values]) => (values && !/^(source|pos)$/.test(name) ? [name] : [])),
    ];
  }

  /** What a stem lets its affixes set: each feature, with the one that it falls back on, if any. */
  modeOf(stem: Pairs): string {
    const fallsBack = (name: string): boolean => stem[name] === '-' && `form_${name}` in stem;
    return this.features
      .flatMap((name) => (Object.hasOwn(stem, name) ? [fallsBack(name) ? `${name}:form_${name}` : name] : []))
      .join(' ');
  }

  /** What an entry says of a word whose stem has this mode. A null value says that the word lacks the feature. */
  claims(entry: Pairs, mode: string): Pairs {
    const claims: Pairs = {};
    for (const names of mode.split(' ').map((it) => it.split(':'))) {
      const value = names.map((name) => entry[name] ?? '').find((it) => it !== '' && it !== '-');
      if (value !== undefined) claims[names[0]] = value;
    }
    return claims;
  }
}

/** The claims that an affix's features cannot express, and that must be made on a copy of what it overrides. */
export function maskOf(claims: Pairs): Pairs {
  return Object.fromEntries(Object.entries(claims).filter(([name, value]) => name === 'pos' || isNull(value)));
}

/** The features that Lahja keeps of some claims, after the masks of the affixes that override them. */
export function featuresAfter(claims: Pairs, ...masks: Pairs[]): Pairs {
  const masked = Object.entries<string>(Object.assign({}, claims, ...masks));
  return Object.fromEntries(masked.filter(([name, value]) => name !== 'pos' && !isNull(value)));
}
