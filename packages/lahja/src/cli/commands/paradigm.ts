import { foldLetters, formatFeatures, LahjaError, parseFeatures, type Analysis } from '@lahja/core';
import { Inventory, readForms, readSource, type Form } from '@lahja/paradigms';
import { openPack } from '../../open-pack';
import { BUCKWALTER_FLAG, scriptOf } from '../buckwalter';
import type { Command } from '../command';
import { DATA_FLAGS, loadFor } from '../flags';
import { writeToStream } from '../output';

const HEADER = ['form', 'lemma', 'pos', 'features', 'dialect', 'source'];

async function corpusWordsOf(folder: string): Promise<Form[]> {
  const { tables, declares } = await readSource(await openPack(folder), ['forms']);
  return readForms(tables.forms ?? [], new Inventory(declares));
}

/** Whether a word of the corpus shows a form, with or without clitics. */
function shows({ lemma, pieces: [, prefix, stem, suffix], slot }: Form, form: Analysis): boolean {
  const features = form.features as Record<string, string>;
  return (
    lemma === form.lemma &&
    foldLetters(prefix + stem + suffix) === foldLetters(form.coda) &&
    Object.entries(parseFeatures(slot)).every(([name, value]) => (features[name] ?? value) === value)
  );
}

/** A lemma's forms, and after them the corpus's words that have clitics. */
function rowsOf(forms: readonly Analysis[], corpus: readonly Form[] | undefined): string[][] {
  const seen = corpus?.filter((word) => forms.some(({ lemma }) => lemma === word.lemma));
  const sourceOf = (form: Analysis): string => {
    if (form.source === 'guess') return 'predicted';
    return seen === undefined ? 'grammar' : seen.some((word) => shows(word, form)) ? 'seen' : 'completed';
  };
  const withClitics = (seen ?? []).flatMap(({ pieces, lemma, pos, slot, clitics }) => {
    const features = formatFeatures({ ...parseFeatures(slot), ...clitics });
    return pieces[0] + pieces[4] === '' ? [] : [[pieces.join(''), lemma, pos, features, forms[0].dialect!, 'seen']];
  });
  return [
    ...forms.map((it) => [it.diac, it.lemma, it.pos, formatFeatures(it.features), it.dialect!, sourceOf(it)]),
    ...withClitics,
  ];
}

export const paradigm: Command = {
  operands: 'LEMMA…',
  flags: { ...DATA_FLAGS, buckwalter: BUCKWALTER_FLAG },
  async run(flags, lemmas, { stdout }) {
    if (lemmas.length === 0) throw new LahjaError('bad-option', 'Expected a lemma, such as كَتَب.');
    const lahja = await loadFor(flags);
    const script = scriptOf(flags);
    const corpus = flags.pack === undefined ? undefined : await corpusWordsOf(flags.pack as string);
    const lines = new Set([HEADER.join('\t')]);
    for (const lemma of lemmas) {
      const forms = await lahja.paradigm(script.read(lemma));
      if (forms.length === 0) {
        throw new LahjaError('bad-data', `No lexeme has the lemma ${lemma}. "lahja analyze" gives a word's lemma.`);
      }
      for (const row of rowsOf(forms, corpus)) lines.add(script.write(row.map((cell) => cell || '-').join('\t')));
    }
    await writeToStream([`${[...lines].join('\n')}\n`], stdout);
  },
};
