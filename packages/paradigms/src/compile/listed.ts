import { parseFeatures, stripMarks, type AffixEntry, type LexemeEntry, type Morph } from '@lahja/core';
import { cutLike } from '../induction/alignment';
import { cliticOn, type Form, type Side } from '../tables/forms';
import type { AffixTables } from './affixes';
import { cliticTag, inflectionMorphs, stemFeatures, stemTag } from './tags';

/** Enters each word as it stands: its stem takes its own prefix and suffix, and no others. */
export function compileListed(forms: readonly Form[]): AffixTables & { lexemes: LexemeEntry[] } {
  const affixes = { proclitic: new Map<string, AffixEntry>(), enclitic: new Map<string, AffixEntry>() };
  const pairs = new Map<string, [string, string]>();
  const affixOf = (form: Form, side: Side, inner: Morph[], keys: string[], slot: object): string => {
    const clitic = cliticOn(form, side);
    const outer = clitic.form === '' ? [] : [{ form: clitic.form, tag: cliticTag(clitic.features) }];
    const morphs = side === 'proclitic' ? [...outer, ...inner] : [...inner, ...outer];
    const features = { ...slot, ...clitic.features };
    const id = JSON.stringify([morphs, keys, features]);
    const known = affixes[side];
    if (!known.has(id)) known.set(id, { keys, morphs, features, category: `listed ${known.size}`, cost: 0 });
    return known.get(id)!.category;
  };

  const lexemes = forms.map((form): LexemeEntry => {
    const { word, lemma, pos, pieces } = form;
    const typed = cutLike(word, pieces.map(stripMarks));
    const keysOf = (...places: number[]): string[] => places.filter((at) => pieces[at] !== '').map((at) => typed[at]);
    const slot = parseFeatures(form.slot);
    const { prefix, suffix } = inflectionMorphs(pieces[1], pieces[3], slot);
    const pair: [string, string] = [
      affixOf(form, 'proclitic', prefix, keysOf(0, 1), {}),
      affixOf(form, 'enclitic', suffix, keysOf(3, 4), slot),
    ];
    const category = pair.join(' ');
    const features = stemFeatures(slot);
    pairs.set(category, pair);
    const stem = { key: typed[2], form: pieces[2], tag: stemTag(pos, features), category, features, cost: 0 };
    return { lemma, pos: pos as LexemeEntry['pos'], root: '', gloss: '', stems: [stem] };
  });
  return {
    lexemes,
    prefixes: [...affixes.proclitic.values()],
    suffixes: [...affixes.enclitic.values()],
    prefixStem: [...pairs].map(([category, [prefix]]) => [prefix, category]),
    stemSuffix: [...pairs].map(([category, [, suffix]]) => [category, suffix]),
    prefixSuffix: [...pairs.values()],
  };
}
