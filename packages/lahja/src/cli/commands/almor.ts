import { pathToFileURL } from 'node:url';
import { LahjaError, Lexicon, PACK_FORMAT, readResource, writeLexicon, type Pack } from '@lahja/core';
import { Resources } from '@lahja/engine';
import { fromAlmor, readAlmor, toAlmor, type ImportedAlmor } from '@lahja/paradigms';
import { checkPackFolder, writePack } from '@lahja/paradigms/node';
import { frequencyKeys, logFrequency, toWeights, writeWeights } from '@lahja/tagger';
import { version } from '../../../package.json';
import { openBases } from '../../building/bases';
import { openPack, withShipped, type FolderManifest } from '../../open-pack';
import { DIALECTS } from '../../shipped';
import type { Command } from '../command';
import { writeToFile, writeToStream } from '../output';
import { outFolder, PACK_OUTPUT_FLAGS, packName } from '../pack-output';

const DEFAULT_NAME = 'almor';
const LINES_A_CHUNK = 2000;

/** The pack ranks by the weights that all dialects share, and by the database's own frequencies where it has them. */
function packOf(name: string, { tables, declares, shares }: ImportedAlmor): Pack {
  const bytes = writeLexicon(tables);
  const lexicon = new Lexicon(name, bytes);
  const frequencies = tables.lexemes.flatMap((lexeme, index): [number, number][] =>
    shares.has(lexeme) ? [[frequencyKeys.lexeme(lexicon.lexeme(index)), logFrequency(shares.get(lexeme)! * 1e6)]] : [],
  );
  const manifest: FolderManifest = { format: PACK_FORMAT, name, version, bases: [], tables: {}, declares };
  const weights = writeWeights(toWeights(new Map(frequencies), 'shared'));
  return { manifest, sections: { lexicon: bytes, [`fast.${name}`]: weights } };
}

export const importAlmor: Command = {
  operands: 'DATABASE --out DIR',
  flags: PACK_OUTPUT_FLAGS,
  async run(flags, files, { stderr }) {
    if (files.length !== 1)
      throw new LahjaError('bad-option', `Expected one ALMOR database, got ${files.length} files.`);
    const out = outFolder(flags);
    const name = packName(flags, out, DIALECTS) ?? DEFAULT_NAME;
    // With no bases, this only checks the name.
    await openBases(name, []);
    await checkPackFolder(out);
    const imported = fromAlmor(readAlmor(files[0], await readResource(pathToFileURL(files[0]), 'The database')));
    await writePack(packOf(name, imported), out);
    const lexemes = imported.tables.lexemes.length.toLocaleString('en');
    stderr.write(`wrote the pack "${name}", with ${lexemes} lexemes. Use it with --pack ${out}\n`);
  },
};

async function* chunksOf(lines: Iterable<string>): AsyncIterable<string> {
  const chunk: string[] = [];
  for (const line of lines) if (chunk.push(`${line}\n`) === LINES_A_CHUNK) yield chunk.splice(0).join('');
  yield chunk.join('');
}

export const exportAlmor: Command = {
  operands: '--dialect NAME or --pack DIR',
  flags: {
    dialect: { value: DIALECTS, help: 'the shipped dialect to write' },
    pack: { value: 'DIR', help: 'a pack of your own, in place of a dialect' },
    out: { value: 'FILE', help: 'write this file, whole or not at all (default: standard output)' },
  },
  async run(flags, operands, { stdout }) {
    const { dialect, pack, out } = flags as Record<string, string | undefined>;
    if (operands.length > 0) {
      throw new LahjaError('bad-option', `Expected only flags, got ${operands[0]}. Name the file to write with --out.`);
    }
    if ((dialect === undefined) === (pack === undefined)) {
      throw new LahjaError('bad-option', `Expected either --dialect or --pack, got ${pack ? 'both' : 'neither'}.`);
    }
    const own = pack === undefined ? [] : [await openPack(pack)];
    const lexicons = await new Resources(withShipped(own)).lexicons(dialect ?? own[0].manifest.name);
    const chunks = chunksOf(toAlmor(lexicons));
    await (out === undefined ? writeToStream(chunks, stdout) : writeToFile(chunks, out));
  },
};
