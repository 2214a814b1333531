import { bestSenses } from './glosses';
import { brokenPlurals, FEMININE, FEMININE_PLURAL, newLexeme, type Lexeme } from './lexeme';
import type { Lexicon } from './lexicon';
import type { WordCounts } from './sources/raw-text';
import { letters, suffixed, tableSpelling } from './spelling';

const ATTESTED = 3;
const C = '[ب-غف-وي]';

/** The verbal nouns of sound derived verbs, by the perfect's pattern. `C` is a consonant. */
// prettier-ignore
const VERBAL_NOUNS = [
  ['(C)َ(C)َّ([ب-غف-ه])', 'تَ$1ْ$2ِي$3'],
  ['(C)ا(C)َ(C)', 'مُ$1ا$2َ$3َة'],
  ['أَ([ب-غف-ه]ْC)َ(C)', 'إِ$1ا$2'],
  ['(تَCَC)َّ(C)', '$1ُّ$2'],
  ['(تَC(?:ا|َCْ)C)َ(C)', '$1ُ$2'],
  ['(ٱِCْC)َ(Cْ?C?)َ(C)', '$1ِ$2ا$3'],
].map(([perfect = '', noun = '']) => ({ perfect: new RegExp(`^${perfect.normalize('NFC').replaceAll('C', C)}$`), noun }));

/** Adds the participles, verbal nouns and nisbas that text has with the article and no lexeme explains. */
export function addDerivedNominals(lexicon: Lexicon, counts: WordCounts): void {
  const lexemes = lexicon.all();
  const explained = new Set(
    lexemes
      .filter(({ pos }) => pos !== 'verb')
      .flatMap((lexeme) => [lexeme.lemma, suffixed(lexeme.lemma, FEMININE), ...brokenPlurals(lexeme)].map(letters)),
  );
  const isNew = ({ lemma }: Lexeme): boolean => !explained.has(letters(lemma));
  const inflected = (lemma: string, suffixes: string[]): number =>
    suffixes.reduce((sum, suffix) => sum + counts.definite(suffixed(lemma, suffix)), 0);

  for (const verb of lexemes.filter(({ pos }) => pos === 'verb')) {
    for (const lexeme of [...participles(verb), ...verbalNouns(verb)].filter(isNew)) {
      const suffixes = lexeme.pos === 'adj' ? ['ون', 'ين'] : [];
      if (lexeme.pos === 'adj' && !explained.has(suffixed(lexeme.lemma, FEMININE)))
        suffixes.push(FEMININE, FEMININE_PLURAL);
      if (counts.definite(lexeme.lemma) + inflected(lexeme.lemma, suffixes) >= ATTESTED) lexicon.add(lexeme);
    }
  }
  // Both genders must occur, since either alone may be a name or a slip for ى.
  for (const lexeme of lexemes.flatMap(nisbas).filter(isNew)) {
    if (Math.min(counts.definite(lexeme.lemma), inflected(lexeme.lemma, [FEMININE])) < ATTESTED) continue;
    lexicon.add(lexeme);
    explained.add(letters(lexeme.lemma));
  }
}

/** A derived verb's participles are its imperfect with مُ. Text cannot show a passive, so only the mostly transitive forms get one. */
function participles({ lemma, root, forms, glosses }: Lexeme): Lexeme[] {
  const [imperfect = ''] = forms.impf ?? [];
  const stem = new RegExp(`^ي[َُ](.*)[َِ](ّ?${C})$`).exec(imperfect.replace(/ى$/, 'ي'));
  if (!stem || /^.َ.[َُِ].$/.test(lemma) || letters(imperfect).length < 4) return [];
  const participle = (vowel: string, senses: string[]): Lexeme =>
    newLexeme(`مُ${stem[1]}${vowel}${stem[2]}`, 'adj', { root, glosses: senses });
  const active = participle('ِ', gerunds(glosses));
  const isTransitive = /^(.َ.َّ|.َ.ْ.َ|ٱِ[^ن]ْتَ.ْ?.?َ)[^ى]$/.test(lemma) && !glosses[0]?.startsWith('be ');
  return isTransitive ? [active, participle('َ', [])] : [active];
}

function verbalNouns({ lemma, root, glosses }: Lexeme): Lexeme[] {
  return VERBAL_NOUNS.filter(({ perfect }) => perfect.test(lemma)).map(({ perfect, noun }) =>
    newLexeme(tableSpelling(lemma.replace(perfect, noun)), 'noun', { root, glosses: gerunds(glosses) }),
  );
}

function nisbas(base: Lexeme): Lexeme[] {
  const stem = base.lemma.replace(/(ِيَّة|ِيا|ْيا|َة|ا)$/, '').replace(/َّة$/, 'ّ');
  const isBase =
    /^noun(_prop)?$/.test(base.pos) && !stem.startsWith('مُ') && letters(stem).length > 3 && /[ب-غف-ه]$/.test(stem);
  const glosses = bestSenses(base.glosses)
    .slice(0, 1)
    .map((sense) => `relating to ${sense}`);
  return isBase && !stem.endsWith(FEMININE) ? [newLexeme(`${stem}ِيّ`, 'adj', { root: base.root, glosses })] : [];
}

/** "take part" gives "taking part". */
function gerunds(glosses: string[]): string[] {
  return bestSenses(glosses).map((sense) =>
    sense.replace(/^(?![a-z]{3,}ing\b)[a-z]+/, (verb) =>
      verb
        .replace(/^([^aeiou]*[aeiou])([bdgmnprt])$/, '$1$2$2')
        .replace(/(?<=.)ie$/, 'y')
        .replace(/(?<=.[^e])e$/, '')
        .concat('ing'),
    ),
  );
}
