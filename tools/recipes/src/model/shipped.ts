import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Lexicon, LexiconAnalyzer, type AnalyzerOptions, type PackManifest } from '@lahja/core';
import { packageFolder, packFolder } from '../folders';

/** The shipped dialects' names. */
export const DIALECTS: string[] = readdirSync(packageFolder('')).flatMap((name) => /^pack-(.+)/.exec(name)?.[1] ?? []);

/** The dialect that the others layer on. */
export const STANDARD = 'msa';

/** The analyzer of a shipped pack, as last compiled. */
export function shippedAnalyzer(dialect: string, options?: AnalyzerOptions): LexiconAnalyzer {
  const { bases } = JSON.parse(readFileSync(join(packFolder(dialect), 'pack.json'), 'utf8')) as PackManifest;
  const open = (name: string): Lexicon =>
    new Lexicon(name, readFileSync(join(packFolder(name), 'data', 'lexicon.bin')));
  return new LexiconAnalyzer([dialect, ...bases].map(open), options);
}
