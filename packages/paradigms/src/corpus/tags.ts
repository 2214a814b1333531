import { FEATURES, fromUniversalFeatures, LahjaError, PARTS_OF_SPEECH, suggest, UNIVERSAL_TAGS } from '@lahja/core';
import { isUnlabelledClitic } from '../tables/inventory';
import type { CorpusOptions, CorpusWord, Report } from './corpus';
import { plainNumber } from './grid';
import { fromUnimorph, isUnimorph, UNIMORPH_FEATURE } from './unimorph';

/** What a corpus's tags say of a word. */
export type Tagging = Pick<CorpusWord, 'pos' | 'posChoices' | 'features'>;

/** Ways to write that a feature does not apply, or is undefined. */
const NO_VALUE = ['', '0', 'na', 'n/a', 'u', '-', '_'];

/** CAMeL Tools' and MADAMIRA's values that are finer than ours, and common spellings, each with ours. */
const SYNONYMS: Record<string, Record<string, string>> = {
  pos: { latin: 'foreign', part_emphatic: 'part', punctuation: 'punc' },
  asp: { perfective: 'p', imperfective: 'i', command: 'c' },
  gen: { masc: 'm', fem: 'f' },
  num: { sg: 's', du: 'd', pl: 'p' },
  stt: { construct: 'c' },
  prc2: { wa_part: 'wa_conj', wa_sub: 'wa_conj', fa_conn: 'fa_conj', fa_rc: 'fa_conj', fa_sub: 'fa_conj' },
  prc1: { la_prep: 'li_prep', fiy_prep: 'fi_prep', la_rc: 'la_emph', bi_part: 'bi_prog' },
  prc0: { mA_part: 'mA_neg', ma_neg: 'mA_neg' },
};

/** What a Universal Dependencies part of speech says. */
export function fromUniversalTag(tag: string): Tagging | undefined {
  const own = { AUX: 'VERB', SYM: 'PUNCT' }[tag] ?? tag;
  if (!Object.hasOwn(UNIVERSAL_TAGS, own)) return undefined;
  const choices = [...UNIVERSAL_TAGS[own]];
  return choices.length > 1 ? { pos: choices[0], posChoices: choices } : { pos: choices[0] };
}

/** Joins what several tags say. Later ones win. */
export function mergeTaggings(...taggings: (Tagging | undefined)[]): Tagging {
  const { pos, posChoices } = [...taggings].reverse().find((it) => it?.pos !== undefined) ?? {};
  const features = taggings.flatMap((it) => (it?.features === undefined ? [] : [it.features]));
  return {
    ...(pos !== undefined && { pos }),
    ...(posChoices !== undefined && { posChoices }),
    ...(features.length > 0 && { features: Object.assign({}, ...features) as Record<string, string> }),
  };
}

/** Whether features say anything. `prc:وب` only shows where a built pack cut the word, as its segments do. */
export function areLabels(features: Record<string, string> = {}): boolean {
  return Object.keys(features).some((name) => !isUnlabelledClitic(name));
}

/** Turns a corpus's tags into ours, and reports those that it does not know. */
export class TagReader {
  /** For `pos` and each feature, the values allowed. */
  private readonly allowed = new Map<string, string[]>();
  /** For `pos` and each feature, our value for each way to write it, in lower case. */
  private readonly spellings = new Map<string, Map<string, string>>();
  private readonly mapped = new Map<string, Tagging>();
  /** The advice on each unknown tag. It is slow to find, and a corpus may have the tag in every row. */
  private readonly advice = new Map<string, string>();
  private readonly report: Report;

  constructor({ tags = {}, declares = {} }: CorpusOptions, report: Report) {
    const meanings: Record<string, Record<string, string>> = { pos: PARTS_OF_SPEECH, ...FEATURES };
    for (const name of new Set([...Object.keys(meanings), ...Object.keys(declares)])) {
      const values = [...Object.keys(meanings[name] ?? {}), ...(declares[name] ?? [])];
      const spellings = [
        ...Object.entries(meanings[name] ?? {}).map(([value, meaning]) => [meaning, value]),
        ...Object.entries(SYNONYMS[name] ?? {}),
        ...values.map((value) => [value, value]),
      ];
      this.allowed.set(name, values);
      this.spellings.set(name, new Map(spellings.map(([spelling, value]) => [spelling.toLowerCase(), value])));
    }
    this.report = (place, message) => {
      throw new LahjaError('bad-option', `${place}: ${message}`);
    };
    const mapped = Object.entries(tags).map(([theirs, ours]): [string, Tagging] => [
      theirs,
      this.tags(`the mapping of the tag "${theirs}"`, ours),
    ]);
    this.mapped = new Map(mapped);
    this.report = report;
  }

  /** Our spelling of a value of `pos` or of a feature, if we know it. */
  known(name: string, value: string): string | undefined {
    // The future's Ha and ha differ only in case.
    return this.allowed.get(name)?.includes(value) ? value : this.spellings.get(name)?.get(value.toLowerCase());
  }

  /** What the user has said that a tag of theirs means. */
  mapping(tag: string): Tagging | undefined {
    return this.mapped.get(tag);
  }

  /** What a part-of-speech tag says, if we know it. */
  findPos(tag: string): Tagging | undefined {
    const pos = this.known('pos', tag);
    return this.mapped.get(tag) ?? (pos === undefined ? fromUniversalTag(tag.toUpperCase()) : { pos });
  }

  pos(place: string, tag: string): Tagging | undefined {
    if (NO_VALUE.includes(tag.toLowerCase())) return undefined;
    return this.findPos(tag) ?? this.unknown(place, tag, 'a part of speech', this.allowed.get('pos')!);
  }

  feature(place: string, name: string, value: string): Tagging | undefined {
    const mapped = this.mapped.get(`${name}:${value}`);
    if (mapped !== undefined) return mapped;
    if (name === 'pos') return this.pos(place, value);
    // Built packs add these to their analyses, with any value.
    if ((isUnlabelledClitic(name) || name === UNIMORPH_FEATURE) && value !== '') return { features: { [name]: value } };
    if (!this.allowed.has(name)) return this.unknown(place, name, 'a feature', [...this.allowed.keys()]);
    const known = this.known(name, value) ?? this.known(name, plainNumber(value));
    if (known !== undefined) return { features: { [name]: known } };
    if (this.mapped.has(value) || NO_VALUE.includes(value.toLowerCase())) return this.mapped.get(value);
    return this.unknown(place, value, `a value of ${name}`, this.allowed.get(name)!);
  }

  /** Reads a list such as `asp:i per:1`, `Aspect=Imp|Person=1`, `V;IPFV;1`, or the user's own tags. */
  tags(place: string, text: string): Tagging {
    if (!this.mapped.has(text) && text.includes(';') && isUnimorph(text)) {
      const tagging = fromUnimorph(text);
      // Tags that UniMorph does not explain may be the user's own, or slips.
      if (!(UNIMORPH_FEATURE in tagging.features)) return tagging;
    }
    const items = text.replace(/\s*([:=])\s*/g, '$1').split(/[\s|;,]+/);
    return this.mapped.get(text) ?? mergeTaggings(...items.map((item) => this.item(place, item)));
  }

  private item(place: string, item: string): Tagging | undefined {
    if (this.mapped.has(item) || NO_VALUE.includes(item)) return this.mapped.get(item);
    const [, name, sign, value] = /^([^:=]+)([:=])(.*)$/.exec(item) ?? [];
    if (name === undefined) {
      if (this.findPos(item) !== undefined) return this.findPos(item);
      return this.unknown(place, item, 'a part of speech or a feature such as "num:p"', this.allowed.get('pos')!);
    }
    if (sign === '=' && /^[A-Z][a-z]/.test(name) && !this.allowed.has(name.toLowerCase())) {
      return { features: fromUniversalFeatures(item) };
    }
    return this.feature(place, this.allowed.has(name) ? name : name.toLowerCase(), value);
  }

  private unknown(place: string, tag: string, what: string, allowed: readonly string[]): undefined {
    const key = `${what}\t${tag}`;
    const advice = this.advice.get(key) ?? suggest(tag, allowed);
    this.advice.set(key, advice);
    const remedy = advice.endsWith('?') ? '' : ' Add a tag with --declare, or map it to ours with --tags.';
    this.report(place, `"${tag}" is not ${what}. ${advice}${remedy}`);
    return undefined;
  }
}
