import {
  cleanWord,
  segmentWord,
  shortLived,
  tokenize,
  type Alignment,
  type Alternative,
  type MapEntry,
  type TranslateOptions,
} from '@lahja/core';
import { writeSlf, type Edge, type Lattice, type Path } from '@lahja/lm';
import type { Unmarked } from './marks';
import type { Standard } from './standard';
import type { Arc } from './stretches';
import { causesOf } from './weights';

function joined(words: readonly string[]): string {
  return words.length === 1 ? words[0] : words.join(' ');
}

/** Writes a lattice and its paths as the options ask. */
export class Output {
  constructor(
    private readonly input: Unmarked,
    private readonly options: TranslateOptions,
    private readonly standard: Standard,
  ) {}

  /** A path as text, which keeps the input's spacing. */
  sentence({ edges, score }: Path<Arc>): Alternative {
    const source = this.input.text;
    const alignment: Alignment[] = [];
    let [text, at] = ['', 0];
    let gap: string | undefined;
    let afterWord = false;
    for (const edge of edges) {
      const { start, end, notes } = edge.payload!;
      const words = this.wordsOf(edge);
      const phrase = joined(words);
      const changed = (words === edge.words ? phrase : joined(edge.words)) !== source.slice(start, end);
      const causes = changed ? causesOf(notes) : [];
      alignment.push(
        shortLived({
          start: this.input.inInput(start),
          end: this.input.inInput(end),
          text: phrase,
          rules: changed && causes.length === 0 ? ['spelling'] : causes,
        }),
      );
      // A dropped word takes one of the gaps beside it along.
      const own = source.slice(at, start);
      gap = gap === undefined || (text !== '' && (own === '' || own.includes('\n'))) ? own : gap;
      at = end;
      if (phrase === '') continue;
      const isWord = notes.length > 0;
      text += (gap === '' && afterWord && isWord ? ' ' : gap) + phrase;
      [gap, afterWord] = [undefined, isWord];
    }
    return { text: text + source.slice(at), score, alignment };
  }

  map({ edges }: Lattice<Arc>): MapEntry[] {
    const stretches = new Map<string, Edge<Arc>[]>();
    for (const edge of [...edges].sort((a, b) => a.from - b.from || a.to - b.to || b.weight - a.weight)) {
      const key = `${edge.from} ${edge.to}`;
      if (edge.payload!.notes.length > 0 && !stretches.get(key)?.push(edge)) stretches.set(key, [edge]);
    }
    return [...stretches.values()].flatMap((rivals) => {
      const sum = rivals.reduce((all, edge) => all + 10 ** edge.weight, 0);
      const { start, end } = rivals[0].payload!;
      return rivals.map((edge) => ({
        start: this.input.inInput(start),
        end: this.input.inInput(end),
        word: this.input.text.slice(start, end),
        weight: 10 ** edge.weight / sum,
        phrase: joined(this.wordsOf(edge)),
      }));
    });
  }

  slf({ nodes, edges }: Lattice<Arc>): string {
    return writeSlf({ nodes, edges: edges.map((edge) => ({ ...edge, words: this.wordsOf(edge) })) });
  }

  private wordsOf({ words }: Edge<Arc>): readonly string[] {
    const { scheme, normalizeAlefYa } = this.options;
    if (scheme === undefined && !normalizeAlefYa) return words;
    return words.map((word) => {
      if (tokenize(word)[0]?.kind !== 'word') return word;
      const split = this.split(word);
      return normalizeAlefYa ? split.replace(/[أإآٱ]/g, 'ا').replaceAll('ى', 'ي') : split;
    });
  }

  /** Splits a word by its standard analysis whose stem is commonest, with each clitic counted against it. */
  private split(word: string): string {
    const { scheme } = this.options;
    if (scheme === undefined) return word;
    const { letters } = cleanWord(word);
    const [best] = this.standard.analyzer
      .candidates(letters)
      .map((candidate) => {
        const pieces = segmentWord(candidate, letters, 'd3');
        const host = pieces.reduce((a, b) => (b.tag === candidate.stem.tag ? b : a));
        return {
          candidate,
          score:
            this.standard.frequency(
              host.text.replace(/ت$/, (it) => (candidate.stem.lexeme.lemma.endsWith('ة') ? 'ة' : it)),
            ) - pieces.length,
        };
      })
      .sort((a, b) => b.score - a.score);
    return best === undefined
      ? word
      : segmentWord(best.candidate, letters, scheme)
          .map((it) => it.text)
          .join('+');
  }
}
