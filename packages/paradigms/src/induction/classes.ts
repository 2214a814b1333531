import { writeRows } from '@lahja/core';
import { gatherLexemes } from '../completion/cells';
import { completeClass, mergeClasses } from '../completion/complete';
import { Neighbours } from '../completion/neighbours';
import type { Texts } from '../tables/files';
import { cliticOn, SIDES } from '../tables/forms';
import { INDUCED_COLUMNS } from '../tables/induced';
import { addBorrowedClasses, type BorrowedWord } from './borrowed-classes';
import { ClassTable } from './class-table';
import { CliticInventory, writeClitics } from './clitics';
import { isTypedPlainly } from './extensions';
import { Attachment, type HostedWord } from './hosts';
import { commonShapes, isReversible } from './shapes';

/** Finds the clitics and completes the classes. It marks as listed each word that they would not give. */
export function induceClasses(
  own: readonly HostedWord[],
  borrowed: readonly BorrowedWord[],
): { texts: Texts; classes: Map<string, string> } {
  const inventories = SIDES.map((side, at) => {
    const uses = [...own, ...borrowed].flatMap(({ form, hosts }) => {
      const clitic = cliticOn(form, side);
      const flanked = cliticOn(form, SIDES[1 - at]).form !== '';
      return clitic.form === '' ? [] : { ...clitic, host: hosts[side], lemma: form.lemma, flanked };
    });
    return new CliticInventory(side, uses);
  });
  const regular = own.filter(({ form, hosts }) => {
    const attaches = SIDES.every((side, at) => {
      const clitic = cliticOn(form, side);
      return clitic.form === '' || inventories[at].allows(hosts[side], clitic.form, clitic.features);
    });
    form.listed = !attaches || !isTypedPlainly(form);
    return attaches;
  });

  // A word whose clitics are too rare to keep still shows its stem.
  const lexemes = gatherLexemes(own).sort((a, b) => b.count - a.count);
  const neighbours = new Neighbours(lexemes);
  const merged = mergeClasses(lexemes);
  const table = new ClassTable(new Attachment([...regular, ...borrowed]));
  const classes = new Map(
    lexemes.map((it) => [`${it.pos} ${it.lemma}`, table.add(it, completeClass(it, neighbours, merged.get(it)))]),
  );
  const shapes = (lexemes.length > 0 ? commonShapes(lexemes) : []).flatMap((shape) => {
    const cells = completeClass(shape, neighbours).filter(
      ({ stem, cost }) => cost === 0 && isReversible(stem, shape.lemma),
    );
    const name = table.add(shape, cells);
    return name === '' ? [] : [[shape.lemma, shape.pos, name]];
  });
  addBorrowedClasses(table, borrowed);
  const about = 'Shapes for words that the lexicon lacks: ف stands for any consonant and ـ for any stretch.';
  return {
    texts: {
      inflections: table.write(),
      clitics: writeClitics(inventories),
      shapes: writeRows(about, INDUCED_COLUMNS.shapes, shapes),
    },
    classes,
  };
}
