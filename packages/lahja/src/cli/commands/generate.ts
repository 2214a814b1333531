import { scriptOf } from '../buckwalter';
import type { Command } from '../command';
import { lineCommand } from '../line-command';

export const generate: Command = lineCommand({}, (lahja, flags) => {
  const script = scriptOf(flags);
  return {
    async answer(line) {
      const [lemma, ...features] = line.trim().split(/\s+/);
      const forms = lemma === '' ? [] : await lahja.generate(script.read(lemma), features.join(' '));
      return `${script.write([...new Set(forms.map((form) => form.diac))].join('\t'))}\n`;
    },
  };
});
