import type { Form } from './forms';
import type { Standard } from './standard';
import { NOMINALS, SILENT, type Phrase, type Word } from './word';

/** The most spellings of a word that go into the lattice, as with two broken plurals. */
const MOST_SPELLINGS = 2;

/** A pronoun's value as Standard Arabic has it on a part of speech: `3p_poss` on a verb is `3mp_dobj`. */
function pronounOn(pos: string, value: string): string {
  const person = value.split('_')[0].replace(/^([23])p$/, '$1mp');
  return `${person}_${pos === 'verb' ? 'dobj' : NOMINALS.has(pos) ? 'poss' : 'pron'}`;
}

/** The inflections to ask the generator for, from the most exact to the loosest. */
function requestsFor({ pos, features }: Word): string[] {
  const { asp = 'p', per = '3', gen, num, vox = 'a', mod = 'i' } = features;
  if (pos === 'verb') {
    const subject = `asp:${asp} per:${per} gen:${gen ?? 'm'} num:${num ?? 's'}`;
    const mood = asp === 'i' ? ` mod:${mod}` : '';
    return [`${subject} vox:${vox}${mood}`, subject + mood];
  }
  const [gender, number] = [gen ? ` gen:${gen}` : '', num ? ` num:${num}` : ''];
  if (pos === 'pron') return [(features.per ? `per:${per}` : '') + gender + number, ''];
  if (!NOMINALS.has(pos)) return [gender + number, number, ''];
  return [gender + (number || ' num:s'), number || 'num:s', `${gender} num:s`, ''];
}

/** Whether a noun or adjective was typed as its lemma and stays so, as most do. It then needs no generator. */
function isPlain({ pos, letters, features: { gen, num, cas, enc0, prc0 }, origin }: Word): boolean {
  const inflected = enc0 !== undefined || num === 'p' || num === 'd' || (cas !== undefined && prc0 === undefined);
  return (
    (pos === 'noun' || (pos === 'adj' && gen !== 'f')) &&
    !inflected &&
    letters === origin.body &&
    !letters.startsWith('ال')
  );
}

/** Generation: spells words from their lemmas and features. */
export class Speller {
  constructor(private readonly standard: Standard) {}

  /** A phrase's spellings, best first, each as its words. */
  spell({ words, head }: Phrase): string[][] {
    const { prc2 } = words[head].features;
    const conjunction = prc2 === undefined ? undefined : this.standard.clitics.get(prc2);
    return this.spellingsOf(words[head]).map((spelling) => {
      if (words.length === 1 && spelling !== '') return [(conjunction ?? '') + spelling];
      const spelled: string[] = [];
      for (let at = 0; at < words.length; at++) {
        const text = at === head ? spelling : (this.spellingsOf(words[at])[0] ?? words[at].letters);
        if (text !== '') spelled.push(text);
      }
      if (conjunction !== undefined) spelled[0] = conjunction + (spelled[0] ?? '');
      return spelled;
    });
  }

  private spellingsOf(word: Word): readonly string[] {
    if (word.spellings === undefined) {
      const { prc1 } = word.features;
      const particle = prc1 === undefined ? undefined : this.standard.clitics.get(prc1);
      const forms = this.inflect(word);
      word.spellings = particle === undefined ? forms : forms.map((form) => this.standard.attach(particle, form));
    }
    return word.spellings;
  }

  /** A word with its article and pronoun, but no other clitic. */
  private inflect(word: Word): string[] {
    if (word.lemma === SILENT) return [''];
    const { prc0, enc0 } = word.features;
    const definite = prc0 === 'Al_det';
    const pronoun = enc0 && pronounOn(word.pos, enc0);
    if (word.pos !== '' && word.lemma !== '' && !isPlain(word)) {
      const clitics = (definite ? ' prc0:Al_det' : '') + (pronoun ? ` enc0:${pronoun}` : '');
      for (const request of requestsFor(word)) {
        const forms = this.standard.forms.of(word.lemma, `pos:${word.pos} ${request}${clitics}`);
        if (forms.length > 0) return this.choose(word, forms);
      }
      if (word.pos === 'verb' || (pronoun && !NOMINALS.has(word.pos))) return [];
    }
    // Finished text, a plain lemma, or a word that the standard lexicon lacks, which keeps its own letters.
    const letters = word.lemma === '' ? word.origin.body : word.letters;
    const article = definite ? this.standard.clitics.get(prc0)! : '';
    const suffix = this.standard.clitics.get(pronoun ?? '') ?? '';
    const bound = suffix === '' ? letters : letters.replace(/ة$/, 'ت').replace(/وا$/, 'و').replace(/ى$/, 'ا');
    return [(letters.startsWith(article) ? '' : article) + bound + suffix];
  }

  /** Dialects have no case, so a form keeps the letters that were typed unless a rule gave it one. */
  private choose(word: Word, all: readonly Form[]): string[] {
    if (all.length === 1) return [all[0].letters];
    const narrow = (forms: readonly Form[], test: (form: Form) => boolean): readonly Form[] => {
      const passing = forms.filter(test);
      return passing.length > 0 ? passing : forms;
    };
    const { cas, stt } = word.features;
    const inCase = cas === undefined ? all : narrow(all, (form) => (form.cas ?? cas) === cas);
    const inState = stt === undefined ? inCase : narrow(inCase, (form) => (form.stt ?? stt) === stt);
    let forms = narrow(inState, ({ letters }) => word.wasTyped(letters));
    // A sound plural stays one: نايمين is نائمين, though نيام is its plural too.
    if (word.pos === 'adj' && word.features.num === 'p')
      forms = narrow(forms, ({ letters }) => letters.at(-1) === word.origin.host.at(-1));
    forms = narrow(forms, (form) => form.stt !== 'c');
    forms = narrow(forms, (form) => (form.cas ?? 'g') === 'g');
    const spellings = [...new Set(forms.map((form) => form.letters))];
    if (spellings.length > 1) spellings.sort((a, b) => this.standard.frequency(b) - this.standard.frequency(a));
    return spellings.slice(0, MOST_SPELLINGS);
  }
}
