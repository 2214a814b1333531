import type { Source } from 'lahja';
import { dialectName } from '../dialects';
import { arabic, choice, element, english, type Child } from '../dom';
import type { Described, Word } from '../worker/words';
import { firstSense } from './words';

const SOURCES: Record<Source, string> = {
  lexicon: 'found as typed',
  respelled: 'found after respelling',
  guess: 'guessed from its shape',
};

function fact(name: string, value: Child): Child {
  return value !== false && element('div', {}, element('dt', {}, name), element('dd', {}, value));
}

function percent(confidence: number): string {
  return confidence < 0.005 ? '<1%' : `${Math.round(confidence * 100)}%`;
}

export function analysisView(word: Word, analysis: Described): Child[] {
  const { diac, gloss, description, morphemes, lemma, root, dialect, source } = analysis;
  const segments = morphemes.map(({ text, tag, role }) =>
    element('li', { title: role }, arabic(text, `morpheme ${role}`), english(tag, 'tag')),
  );
  return [
    element(
      'div',
      { class: 'headword' },
      element('p', {}, gloss.replaceAll(';', '; ')),
      element('h2', {}, arabic(diac)),
    ),
    element('p', { class: 'description' }, description),
    element('ol', { class: 'segments', dir: 'rtl', 'aria-label': 'Segments' }, ...segments),
    element(
      'dl',
      {},
      fact('Typed', arabic(word.text)),
      fact('Lemma', arabic(lemma)),
      fact('Root', root !== '' && arabic([...root].join(' '))),
      fact('Source', dialect === undefined ? SOURCES[source] : `${dialectName(dialect)}, ${SOURCES[source]}`),
    ),
  ];
}

export function alternativeList({ analyses }: Word, onChoose: (analysis: Described) => void): Child[] {
  const rows = analyses.map((analysis, at) =>
    choice(
      'alternative',
      at === 0,
      () => onChoose(analysis),
      arabic(analysis.diac),
      element('span', { class: 'meaning' }, arabic(analysis.lemma), ' ', firstSense(analysis)),
      element('meter', { value: String(analysis.confidence), 'aria-hidden': 'true' }),
      english(percent(analysis.confidence), 'count'),
      english(analysis.description, 'features'),
    ),
  );
  const title = 'Readings, by confidence';
  return [element('h3', {}, title), element('div', { role: 'radiogroup', 'aria-label': title }, ...rows)];
}
