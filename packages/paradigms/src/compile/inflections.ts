import { formatFeatures, groupBy, hashText, stripMarks, type LexemeEntry, type StemEntry } from '@lahja/core';
import { fillTemplate, radicalsOf } from '../completion/template';
import { lettersOf } from '../letters';
import type { Slot } from '../tables/grammar';
import { BASE_CLASS, type Inflection, type Member } from '../tables/induced';
import { BOUND, parseCategory, type Category } from './category';
import { TYPED_COST } from './stems';
import { inflectionMorphs, stemFeatures, stemTag } from './tags';

/** A class's stem before any lemma's radicals are put in. */
type StemTemplate = Pick<StemEntry, 'form' | 'category' | 'features' | 'cost'>;

/** Base stems that inflect alike: they have the same first paradigm and the same ending. */
export function groupOf(category: string): string {
  const { paradigms, takes, ending } = parseCategory(category);
  return [BASE_CLASS + paradigms[0], takes.includes(BOUND) ? BOUND : '', stripMarks(ending)].filter(Boolean).join('.');
}

/** A name that depends only on what it names, so that it stays the same when a pack is rebuilt. */
function nameOf(content: string): string {
  return (hashText(content) >>> 0).toString(36) + (hashText(`${content}.`) >>> 0).toString(36);
}

/** Turns inflectional classes that list their slots into stems, and into the paradigms that those stems take. */
export class ClassCompiler {
  /** A paradigm for each distinct slot. */
  readonly paradigms = new Map<string, Slot[]>();
  /** For each stem category, the slots that it fills. */
  readonly categories = new Map<string, Category[]>();
  private readonly templates = new Map<Inflection[], StemTemplate[]>();

  lexeme({ row, lemma, pos, root, gloss, typed, inflections }: Member): LexemeEntry {
    const radicals = radicalsOf(lemma);
    const stems = this.templatesOf(inflections).flatMap((template): StemEntry[] => {
      const form =
        fillTemplate(template.form, radicals) ?? row.fail(`${lemma} has too few radicals for ${template.form}.`);
      const key = lettersOf(form);
      const stem = { ...template, form, key, tag: stemTag(pos, template.features) };
      const others = typed.filter(([letters]) => letters === key);
      return [stem, ...others.map(([, other]) => ({ ...stem, key: other, cost: stem.cost + TYPED_COST }))];
    });
    return { lemma, pos, root, gloss, stems };
  }

  /** Gives a category of a base's stems the slots of a class. */
  extend(category: string, inflections: readonly Inflection[]): void {
    this.categories.set(
      category,
      inflections.map((inflection) => this.categoryOf(inflection)),
    );
  }

  private templatesOf(inflections: Inflection[]): StemTemplate[] {
    let templates = this.templates.get(inflections);
    if (templates !== undefined) return templates;
    const stems = groupBy(inflections, ({ stem, features, cost }) => [stem, features.asp, features.vox, cost].join());
    templates = [...stems.values()].map((slots) => {
      const parts = slots.map((slot) => this.categoryOf(slot));
      const category = nameOf(parts.map(({ paradigms, takes }) => `${paradigms}|${takes}`).join());
      const { stem, features, cost } = slots[0];
      this.categories.set(category, parts);
      return { form: stem, category, features: stemFeatures(features), cost };
    });
    this.templates.set(inflections, templates);
    return templates;
  }

  private categoryOf({ prefix, suffix, features, takes, needs }: Inflection): Category {
    const name = [prefix, suffix, formatFeatures(features), JSON.stringify(needs)].join('|');
    if (!this.paradigms.has(name)) {
      this.paradigms.set(name, [{ ...inflectionMorphs(prefix, suffix, features), features, needs, then: '' }]);
    }
    return { paradigms: [name], takes, ending: '' };
  }
}
