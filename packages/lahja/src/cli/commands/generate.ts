import { formatFeatures, LahjaError, type Analysis } from '@lahja/core';
import type { Lahja } from '@lahja/engine';
import { fromUnimorph, isUnimorph, UNIMORPH_FEATURE } from '@lahja/paradigms';
import { scriptOf } from '../buckwalter';
import type { Command } from '../command';
import { lineCommand } from '../line-command';

async function fromUnimorphTags(lahja: Lahja, lemma: string, tags: string): Promise<Analysis[]> {
  const { pos, features } = fromUnimorph(tags);
  const wanted = pos === undefined ? features : { pos, ...features };
  try {
    return await lahja.generate(lemma, formatFeatures(wanted));
  } catch (error) {
    if (!(error instanceof LahjaError) || error.code !== 'bad-option' || !(UNIMORPH_FEATURE in wanted)) throw error;
    const unknown = `This pack has no forms with the UniMorph tags ${features[UNIMORPH_FEATURE].replaceAll('+', ';')}`;
    throw new LahjaError('bad-option', `${unknown}. Leave them out of "${tags}".`, { cause: error });
  }
}

export const generate: Command = lineCommand({}, (lahja, flags) => {
  const script = scriptOf(flags);
  return {
    async answer(line) {
      // Only a tab can end a lemma that has a space, such as عبد الله.
      const [typed, ...rest] = line.trim().split(line.includes('\t') ? /\s*\t\s*/ : /\s+/);
      if (typed === '') return '\n';
      const [lemma, features] = [script.read(typed), rest.join(' ')];
      const forms = await (isUnimorph(features)
        ? fromUnimorphTags(lahja, lemma, features)
        : lahja.generate(lemma, features));
      return `${script.write([...new Set(forms.map((form) => form.diac))].join('\t'))}\n`;
    },
  };
});
