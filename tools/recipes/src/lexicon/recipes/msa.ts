import { groupBy } from '@lahja/core';
import { addBrokenPlurals, addGender, addRegularForms, rankPlurals } from '../attested-forms';
import { addDerivedNominals } from '../derived-nominals';
import { commonestFirst } from '../glosses';
import { guessVowels } from '../guess-vowels';
import { addForms, brokenPlurals, isNominal, isSoundPlural, newLexeme, type Lexeme } from '../lexeme';
import { Lexicon, mergeFacts } from '../lexicon';
import { isRelated, PluralPatterns } from '../plural-patterns';
import { readMsaFunctionWords, readMsaNominals, readMsaVerbs } from '../sources/camel-morph-msa';
import { readChainbank } from '../sources/chainbank';
import { readMaknuune } from '../sources/maknuune';
import { readWordCounts, type WordCounts } from '../sources/raw-text';
import { readTreebank, type TreebankWord } from '../sources/ud-pud';
import { readUnimorph } from '../sources/unimorph';
import { readWiktionary, type WiktionaryEntry } from '../sources/wiktionary';
import { declension, learnPatterns, name, nominals } from '../sources/wiktionary-msa';
import { dialectSpelling, fromCamel, isWellFormed, isWord, letters, msaSpelling } from '../spelling';

/** What the dialects' recipes build on. */
export interface Standard {
  lexicon: Lexicon;
  patterns: PluralPatterns;
}

/** A name that only the treebank has must be this frequent in raw text. */
const NAME_COUNT = 5;

export function learnMsa(data: string): Standard {
  const standard = { lexicon: new Lexicon(), patterns: new PluralPatterns() };
  const { lexicon, patterns } = standard;
  const counts = readWordCounts(data, ['msa.wikipedia', 'msa.books', 'msa.tweets']);
  const treebank = readTreebank(data);
  const wiktionary = readWiktionary(data, 'msa.tsv.gz');
  const palestinian = readMaknuune(data);
  const spoken = [...palestinian, ...(['arz', 'afb'] as const).flatMap((it) => readUnimorph(data, it, msaSpelling))];

  addVerbs(lexicon, readMsaVerbs(data), treebank, counts);
  const chainbank = readChainbank(data);
  orderSenses(chainbank, spoken, wiktionary);
  for (const lexeme of [...readMsaNominals(data), ...chainbank]) lexicon.add(lexeme);
  const functionWords = readMsaFunctionWords(data);
  const trusted = new Set(lexicon.all());
  const unimorph = readUnimorph(data, 'ara', msaSpelling).filter(isNominal);
  for (const { lemma, pos } of [...unimorph, ...treebank.filter((word) => word.vowelled && word.pos !== 'verb')]) {
    if (!isKnown(lexicon, lemma, pos) && !functionWords.has(letters(lemma))) lexicon.add(newLexeme(lemma, pos));
  }
  const listedPlurals = addWiktionary(standard, wiktionary);
  for (const lexeme of unimorph) {
    const known = lexicon.find(lexeme.lemma, lexeme.pos);
    if (known) mergeFacts(known, lexeme);
  }
  addTreebank(standard, treebank, counts, listedPlurals);
  for (const lexeme of palestinian) {
    const same = lexicon
      .spelled(lexeme.lemma)
      .find(({ lemma, pos }) => pos === 'noun' && dialectSpelling(lemma) === lexeme.lemma);
    if (!same || lexeme.pos !== 'noun' || brokenPlurals(same).length > 0) continue;
    for (const plural of brokenPlurals(lexeme))
      if (counts.definite(plural) > 0) addPluralByLetters(same, plural, patterns);
  }
  favourSpokenSenses(lexicon, spoken);

  addBrokenPlurals(lexicon, patterns, counts);
  addDerivedNominals(lexicon, counts);
  addRegularForms(lexicon, counts);
  addGender(lexicon, counts);
  rankPlurals(lexicon, patterns, counts);
  removePluralLemmas(lexicon, trusted);
  for (const lexeme of lexicon.all())
    if ((!isWellFormed(lexeme.lemma) && lexeme.pos !== 'noun_prop') || !isWord(lexeme.lemma)) lexicon.remove(lexeme);
  return standard;
}

/** ChainBank lists a word's senses alphabetically. */
function orderSenses(chainbank: Lexeme[], spoken: Lexeme[], wiktionary: WiktionaryEntry[]): void {
  const lists = [
    ...spoken.map(({ pos, glosses }) => [pos, glosses] as const),
    ...wiktionary.flatMap(({ glosses }) => [...glosses]),
  ];
  const uses = groupBy(
    lists.flatMap(([pos, glosses]) => glosses.map((sense) => `${pos} ${sense}`)),
    (key) => key,
  );
  for (const lexeme of chainbank)
    lexeme.glosses = commonestFirst(lexeme.glosses, (sense) => uses.get(`${lexeme.pos} ${sense}`)?.length ?? 0);
}

/** Of a nominal's senses, those that it also has in a dialect are the everyday ones: each gets a further vote. */
function favourSpokenSenses(lexicon: Lexicon, spoken: Lexeme[]): void {
  for (const { lemma, pos, glosses } of spoken.filter(isNominal)) {
    for (const same of lexicon.spelled(lemma).filter((it) => it.pos === pos))
      same.glosses = [...same.glosses, ...glosses.filter((sense) => same.glosses.includes(sense))];
  }
}

/** The lesser sources' parts of speech are noisy, so they add only words that are new. */
function isKnown(lexicon: Lexicon, lemma: string, pos: string): boolean {
  const isSame = (known: Lexeme): boolean => known.lemma === lemma || known.pos === pos || isNominal(known);
  return /[َُِ]ّ?$/.test(lemma) || lexicon.spelled(lemma).some(isSame);
}

/** The commonest imperfect comes first, since it is the one generated: يَقُول before يَقِيل. */
function addVerbs(
  lexicon: Lexicon,
  verbs: { key: string; lexeme: Lexeme }[],
  treebank: TreebankWord[],
  counts: WordCounts,
): void {
  const uses = groupBy(treebank, (word) => `${word.lemma} ${word.key.split('-')[1] ?? ''}`);
  const scored = verbs.map(({ key, lexeme }) => ({
    lexeme,
    inText: counts.bare(lexeme.forms.impf?.[0] ?? ''),
    inTreebank: uses.get(`${lexeme.lemma} ${fromCamel(key.split('-')[1] ?? '')}`)?.length ?? 0,
  }));
  scored.sort(
    (a, b) => b.inText - a.inText || b.inTreebank - a.inTreebank || b.lexeme.glosses.length - a.lexeme.glosses.length,
  );
  for (const { lexeme } of scored) lexicon.add(lexeme);
}

/** Returns the plurals that are listed under each headword. */
function addWiktionary({ lexicon, patterns }: Standard, entries: WiktionaryEntry[]): Map<string, string[]> {
  const declensions = entries.map(declension);
  for (const lexeme of lexicon.all()) for (const plural of brokenPlurals(lexeme)) patterns.learn(lexeme.lemma, plural);
  learnPatterns(declensions, patterns);
  for (const table of declensions) {
    for (const lexeme of nominals(table, lexicon, patterns)) lexicon.add(lexeme);
    for (const lexeme of name(table)) {
      const known = lexicon.spelled(lexeme.lemma).find(({ pos }) => pos === 'noun_prop');
      if (!known) lexicon.add(lexeme);
      else if (known.glosses.length === 0) known.glosses = lexeme.glosses;
    }
    const verbSenses = table.entry.glosses.get('verb') ?? [];
    for (const verb of lexicon.spelled(table.entry.headword).filter(({ pos }) => pos === 'verb')) {
      verb.glosses.push(...verbSenses.filter((sense) => verb.glosses.includes(sense)));
    }
  }
  return new Map(declensions.map(({ entry, plurals }) => [letters(entry.headword), plurals]));
}

function addTreebank(
  { lexicon, patterns }: Standard,
  words: TreebankWord[],
  counts: WordCounts,
  listed: Map<string, string[]>,
): void {
  for (const { stem, lemma, pos, vowelled, plural } of words) {
    const noun = lexicon.find(lemma, 'noun');
    if (noun && plural && stem !== letters(lemma) && isRelated(lemma, stem)) {
      addPluralByLetters(noun, stem, patterns, listed.get(letters(lemma)));
    }
    const isNewName = pos === 'noun_prop' && !vowelled && isWord(lemma) && !/^(ال|و)/.test(lemma) && lemma.length > 3;
    if (isNewName && counts.bare(lemma) >= NAME_COUNT && lexicon.spelled(lemma).length === 0) {
      lexicon.add(newLexeme(guessVowels(lemma), pos, { forms: { dip: ['yes'] } }));
    }
  }
}

function addPluralByLetters(noun: Lexeme, typed: string, patterns: PluralPatterns, listed: string[] = []): void {
  const plural =
    patterns.vowel(noun.lemma, typed) ??
    listed.filter((form) => letters(form) === typed).sort((a, b) => a.length - b.length)[0];
  if (plural) addForms(noun, 'pl', plural);
}

/** A plural is a lemma too only where CAMeL's lexicons give it a sense of its own. */
function removePluralLemmas(lexicon: Lexicon, trusted: Set<Lexeme>): void {
  for (const singular of lexicon.all()) {
    for (const plural of (singular.forms.pl ?? []).filter((form) => !isSoundPlural(form) && form !== singular.lemma)) {
      const twin = lexicon.find(plural, 'noun');
      if (twin && !trusted.has(twin) && !twin.forms.pl) lexicon.remove(twin);
    }
  }
}
