import {
  foldLetters,
  formatFeatures,
  groupBy,
  LahjaError,
  stripMarks,
  SUKUN,
  type Features,
  type StemEntry,
} from '@lahja/core';
import type { ClassRule, Grammar, PartRule, Rewriting } from '../tables/grammar';
import type { LexemeRow } from '../tables/lexemes';
import { BOUND, nameCategory } from './category';
import { holds, isVowelled, principalParts, type Parts } from './parts';
import { stemTag } from './tags';

/** The cost of a spelling that a lexeme lists under `typed`. */
export const TYPED_COST = 0.3;

/** A final weak letter, or a final hamza with what decides its seat. */
const ENDING =
  /(?:\u064e[يو]\u0652?|\u064e?ى|\u0650ي|\u064fو|ا|(?:ا|\u0650ي|\u064fو|\u064e[يو]\u0652|[\u064e-\u0650]|[^\u064b-\u0652]\u0652)[ءأؤئ])$/;

/** A consonant with no vowel of its own, short of the stem's end. */
const VOWELLESS = /([ءأؤئبت-غف-هپچژڤگ]|(?<!\u064f)و|(?<!\u0650)ي)(?=[ء-ئبت-غف-ويپچژڤگ](?!\u0651))/g;

/** The hosts that put a clitic after the stem. */
const SUFFIXED = [BOUND, 'nominal', 'object', 'dative', 'neg', 'verb'];

interface Draft {
  form: string;
  /** The spelling by which the stem is found, where that is not its own. */
  typed: string | undefined;
  paradigms: string[];
  takes: string[];
  features: Features;
  cost: number;
}

/** Gives lexemes their stems, by a grammar's rules for principal parts and its inflectional classes. */
export class Stemmer {
  private readonly grammar: Grammar;
  private readonly rules = new Map<string, { parts: PartRule[][]; classes: ClassRule[][] }>();

  constructor(grammar: Grammar) {
    this.grammar = grammar;
  }

  stemsOf(lexeme: LexemeRow): StemEntry[] {
    const { parts: partRuns, classes: classRuns } = this.rulesFor(lexeme.pos);
    const parts = principalParts(lexeme, partRuns);
    const drafts = new Map<string, Draft>();
    for (const rules of classRuns) {
      for (const form of parts[rules[0].from] ?? []) {
        for (const draft of draftsOf(lexeme, form, rules, parts)) {
          const id = [draft.form, draft.typed, draft.takes, formatFeatures(draft.features)].join('\t');
          const twin = drafts.get(id);
          drafts.set(id, { ...draft, paradigms: [...(twin?.paradigms ?? []), ...draft.paradigms] });
        }
      }
    }
    if (drafts.size === 0) {
      throw new LahjaError('bad-data', `${lexeme.place}: no class fits the ${lexeme.pos} ${lexeme.lemma}.`);
    }
    return [...drafts.values()].flatMap((draft) => toEntry(draft, lexeme.pos) ?? []);
  }

  private rulesFor(pos: string): { parts: PartRule[][]; classes: ClassRule[][] } {
    if (!this.rules.has(pos)) {
      const grouped = <Rule extends Rewriting>(rules: Rule[], key: (rule: Rule) => string): Rule[][] => {
        const fitting = rules.filter((rule) => rule.pos.length === 0 || rule.pos.includes(pos));
        return [...groupBy(fitting, key).values()];
      };
      this.rules.set(pos, {
        parts: grouped(this.grammar.parts, (rule) => `${rule.part} ${rule.from}`),
        classes: grouped(this.grammar.classes, (rule) => rule.from),
      });
    }
    return this.rules.get(pos)!;
  }
}

/** The stems of the first class that fits one of a lexeme's parts. */
function draftsOf(lexeme: LexemeRow, part: string, rules: readonly ClassRule[], parts: Parts): Draft[] {
  const fitting = rules.filter((rule) => rule.pattern.test(part) && holds(rule, parts));
  const own = fitting.filter((rule) => rule.name === fitting[0].name && rule.paradigms.length > 0);
  const stemOf = (rule: ClassRule): string => part.replace(rule.pattern, rule.replacement);
  return own.flatMap((rule) => {
    const stem = stemOf(rule.cost > 0 ? own[0] : rule);
    const draft: Draft = {
      form: wasVowelled(lexeme, part) ? stem.replace(VOWELLESS, `$1${SUKUN}`) : stem,
      typed: rule.cost > 0 ? stripMarks(stemOf(rule)) : undefined,
      paradigms: rule.paradigms,
      takes: [...rule.takes, ...(lexeme.forms.takes ?? [])],
      features: { ...rule.features, ...inheritedFeatures(lexeme, rule) },
      cost: rule.cost,
    };
    const isOwnWord = part === (parts.form ?? parts.lemma)![0] && rule.cost === 0;
    const typed = isOwnWord ? (lexeme.forms.typed ?? []) : [];
    return [draft, ...typed.flatMap((spelling) => typedDraft(draft, part, spelling) ?? [])];
  });
}

/** A part has lost its sukuns, which may have been its only marks: بْلاد. */
function wasVowelled({ lemma, forms }: LexemeRow, part: string): boolean {
  const isWritten = (form: string): boolean => form !== part && form.replaceAll(SUKUN, '') === part;
  return isVowelled(part) || lemma.includes(SUKUN) || Object.values(forms).some((all) => all.some(isWritten));
}

/** A lexeme's own features override its class's, but a plural stays plural and a feminine feminine. */
function inheritedFeatures({ features }: LexemeRow, rule: ClassRule): Features {
  const inherited = { ...features };
  if (rule.features.num === 'p') delete inherited.num;
  if (rule.from === 'f') delete inherited.gen;
  return inherited;
}

/** Cuts from another spelling of a word what the class cut from the word itself. */
function typedDraft(draft: Draft, word: string, spelling: string): Draft | undefined {
  const [letters, stem, typed] = [word, draft.form, spelling].map(stripMarks);
  if (!letters.startsWith(stem)) return undefined;
  const cut = letters.length - stem.length;
  if (cut === 0 || foldLetters(typed).endsWith(foldLetters(letters.slice(-cut)))) {
    return { ...draft, typed: typed.slice(0, typed.length - cut), cost: TYPED_COST };
  }
  return { ...draft, form: word, typed, paradigms: ['word'], cost: TYPED_COST };
}

function toEntry({ form, typed, paradigms, takes, features, cost }: Draft, pos: string): StemEntry | undefined {
  // A word that takes no suffix stays whole.
  const isWhole = paradigms.every((name) => name.startsWith('word')) && !takes.some((host) => SUFFIXED.includes(host));
  let ending = isWhole ? '' : (ENDING.exec(form)?.[0] ?? '');
  const endingLetters = stripMarks(ending);
  if (stripMarks(form) === endingLetters || (typed !== undefined && !typed.endsWith(endingLetters))) ending = '';
  const body = form.slice(0, form.length - ending.length);
  const key = typed?.slice(0, typed.length - stripMarks(ending).length) ?? stripMarks(body);
  if (key === '') return undefined;
  const category = nameCategory({ paradigms, takes, ending: ending.replace(/\u0652$/, '') });
  return { key, form: body, tag: stemTag(pos, features), category, features, cost };
}
