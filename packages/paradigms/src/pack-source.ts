import { readSection, toTableFile, writeLexicon, type Lexicon, type Pack, type TableFile } from '@lahja/core';
import { compileLexicon, type PackSource, type SourceManifest, type TableKind } from './compile/compile';
import { isUnlabelledClitic, mergeDeclarations } from './tables/inventory';

/** What a built pack is called, and what it layers on. */
export type PackIdentity = Pick<SourceManifest, 'format' | 'name' | 'version' | 'title' | 'bases'>;

/** Compiles a pack's tables, and keeps each beside the lexicon as the section `tables/FILE`. */
export function assemblePack(identity: PackIdentity, source: PackSource, bases: readonly Lexicon[]): Pack {
  const lexicon = compileLexicon(source, bases);
  const unlabelled = [...lexicon.prefixes, ...lexicon.suffixes].flatMap(({ features }) =>
    Object.entries(features).filter(([name]) => isUnlabelledClitic(name)),
  );
  const letters = (name: string): string[] => unlabelled.flatMap(([own, value]) => (own === name ? [value] : []));
  const inUse = Object.fromEntries([...new Set(unlabelled.map(([name]) => name))].map((name) => [name, letters(name)]));
  const fileOf = ({ name }: TableFile): string => name.split(/[\\/]/).at(-1)!;
  const kinds = Object.entries(source.tables);
  const manifest: SourceManifest = {
    ...identity,
    defers: source.defers,
    tables: Object.fromEntries(kinds.map(([kind, files]) => [kind, files.map(fileOf)])),
    declares: mergeDeclarations([source.declares, inUse]),
  };
  const tables = kinds.flatMap(([, files]) =>
    files.map((it) => [`tables/${fileOf(it)}`, new TextEncoder().encode(it.text)]),
  );
  return { manifest, sections: { lexicon: writeLexicon(lexicon), ...Object.fromEntries(tables) } };
}

/** Reads a built pack's tables: all of them, or those of some kinds. */
export async function readSource(pack: Pack, kinds?: readonly TableKind[]): Promise<PackSource> {
  const { tables: listed = {}, declares, defers } = pack.manifest as SourceManifest;
  const read = async (file: string): Promise<TableFile> => {
    const section = pack.sections[`tables/${file}`];
    const bytes = await readSection(pack, `tables/${file}`);
    return toTableFile(ArrayBuffer.isView(section) ? file : decodeURI(section.pathname), bytes);
  };
  const wanted = Object.entries(listed).filter(([kind]) => kinds?.includes(kind as TableKind) ?? true);
  const tables = await Promise.all(wanted.map(async ([kind, files]) => [kind, await Promise.all(files.map(read))]));
  return { tables: Object.fromEntries(tables), declares, defers };
}
