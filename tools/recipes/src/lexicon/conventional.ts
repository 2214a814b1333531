import { cognates, etymologicalSpellings, sameStem, sharesWord } from './cognates';
import { FORM_KEYS, isNominal, isSoundPlural, type Forms, type Lexeme } from './lexeme';
import { mergeFacts, type Lexicon } from './lexicon';
import { letters } from './spelling';

/**
 * Gives CODA*'s letters to the lexemes that sources spell by sound, keeping their vowels: كِتِير becomes كِثِير.
 * Left alone, they would match typed text more closely than the conventional word does.
 */
export function respellByEtymology(dialect: Lexicon, standard: Lexicon, written: Lexicon): void {
  // A dialect's adverb is MSA's adjective: اَكْتَر.
  const matches = (lexeme: Lexeme): Lexeme[] =>
    [lexeme, ...(lexeme.pos === 'adv' ? [{ ...lexeme, pos: 'adj' }] : [])].flatMap((probe) => [
      ...cognates(probe, standard),
      ...cognates(probe, written),
    ]);
  const byOldRoot = new Map<string, Lexeme>();
  const open = (): Lexeme[] =>
    dialect.all().filter((lexeme) => lexeme.pos !== 'noun_prop' && !written.find(lexeme.lemma, lexeme.pos));

  for (const lexeme of open()) {
    const asTyped = cognates(lexeme, standard);
    if (asTyped.some((other) => sharesWord(lexeme, other))) continue;
    // Letters alone prove nothing against a gloss: دافِي "warm" is not ضافِي "ample".
    const isSame = (other: Lexeme): boolean =>
      sameStem(lexeme, other) && (sharesWord(lexeme, other) || (lexeme.glosses.length === 0 && asTyped.length === 0));
    const lemma = [...etymologicalSpellings(lexeme.lemma), ...otherEndings(lexeme)].find((spelling) =>
      matches({ ...lexeme, lemma: spelling }).some(isSame),
    );
    if (lemma === undefined) continue;
    const moved = rename(dialect, lexeme, lemma);
    if (moved.root !== lexeme.root && lexeme.glosses.length > 0) byOldRoot.set(lexeme.root, moved);
  }

  // A word that MSA lacks follows its family, unless MSA has the root as typed: اِتْنَضَّف goes with نَظَّف.
  const roots = new Set(standard.all().map(({ root }) => root));
  for (const lexeme of open()) {
    const relative = byOldRoot.get(lexeme.root);
    if (!relative || (lexeme.pos !== 'verb' && !sharesWord(lexeme, relative))) continue;
    const { root } = relative;
    // In اِتَّقَب, one letter is both the prefix and the radical.
    if (!roots.has(root) || roots.has(lexeme.root) || /^اِت.?ّ/.test(lexeme.lemma)) continue;
    const lemma = etymologicalSpellings(lexeme.lemma).find(
      (spelling) => withLetters(lexeme.root, lexeme.lemma, spelling, 'all') === root && hasRadicals(spelling, root),
    );
    if (lemma !== undefined) rename(dialect, lexeme, lemma);
  }
}

/** Folds a lexeme into the written one that has its letters and sense, so that one word has one vowelling. */
export function yieldToWritten(dialect: Lexicon, written: Lexicon): void {
  for (const lexeme of dialect.all()) {
    if (written.find(lexeme.lemma, lexeme.pos)) continue;
    const rival = written
      .spelled(lexeme.lemma)
      .find(
        (other) =>
          (other.pos === lexeme.pos || (isNominal(lexeme) && isNominal(other) && other.lemma !== lexeme.lemma)) &&
          (sameStem(lexeme, other) || lexeme.lemma.replace(/ّ$/, '') === other.lemma.replace(/ّ$/, '')) &&
          (lexeme.glosses.length === 0 || sharesWord(lexeme, other)),
      );
    if (!rival) continue;
    dialect.remove(lexeme);
    if (rival.pos === 'noun' && lexeme.pos === 'noun' && lexeme.forms.pl && !dialect.find(rival.lemma, rival.pos))
      dialect.add({ ...lexeme, lemma: rival.lemma, forms: { pl: lexeme.forms.pl } });
  }
}

/** The endings that a final vowel may stand for: مَرَّه is مَرَّة, and اِبْتَدا is اِبْتَدَى. */
function otherEndings({ lemma, pos }: Lexeme): string[] {
  const respelled = pos === 'verb' ? lemma.replace(/(?<!يّ?)ا$/, 'َى') : lemma.replace(/(?<=َّ?|ا)ه$/, 'ة');
  return respelled === lemma ? [] : [respelled.normalize('NFC')];
}

function hasRadicals(word: string, root: string): boolean {
  return new RegExp([...root.replace(/[ءوي]/g, '').replace(/(.)\1/, '$1')].join('.*')).test(word);
}

/** Moves a lexeme to another spelling. A lexeme already there keeps its own forms. */
function rename(dialect: Lexicon, lexeme: Lexeme, lemma: string): Lexeme {
  const forms: Forms = {};
  for (const key of FORM_KEYS) {
    const respelled = lexeme.forms[key]?.map((form) =>
      isSoundPlural(form) ? form : withLetters(form, lexeme.lemma, lemma, 'same'),
    );
    if (respelled) forms[key] = respelled;
  }
  const moved = { ...lexeme, lemma, forms, root: withLetters(lexeme.root, lexeme.lemma, lemma, 'all') };
  dialect.remove(lexeme);
  const known = cognates(moved, dialect).find(
    (other) =>
      other.pos === moved.pos &&
      letters(other.lemma) === letters(lemma) &&
      sameStem(moved, other) &&
      (other.lemma === lemma || moved.glosses.length === 0 || sharesWord(moved, other)),
  );
  if (known) mergeFacts(known, { ...moved, forms: {} });
  else dialect.add(moved);
  return moved;
}

/**
 * Makes in a word the changes of consonant that lead from one lemma to another: at all occurrences of the letter,
 * or only at the same ones, which spares the prefix of يِتْكَتَّر.
 */
function withLetters(word: string, from: string, to: string, occurrences: 'all' | 'same'): string {
  const seen = new Map<string, number>();
  return word.replace(/[ب-غف-هگچ]/g, (letter) => {
    const targets = [...from].flatMap((other, at) => (other === letter && at < to.length ? to.charAt(at) : []));
    const nth = seen.get(letter) ?? 0;
    seen.set(letter, nth + 1);
    const target = occurrences === 'all' ? targets.find((other) => other !== letter) : (targets[nth] ?? targets.at(-1));
    return target === undefined || target === 'ة' ? letter : target;
  });
}
