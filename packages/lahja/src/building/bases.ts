import { LahjaError, layerLexicons, PACK_FORMAT, withBases, type Lexicon } from '@lahja/core';
import { Resources } from '@lahja/engine';
import type { Weights } from '@lahja/tagger';
import { openPack, withShipped, type PackReference, type UserPack } from '../open-pack';
import { DIALECTS, type Dialect } from '../shipped';

/** What a pack layers on, opened. */
export interface Bases {
  /** The names given, nearest first. */
  names: string[];
  ownBases: UserPack[];
  /** The lexicons of those packs and of their own bases. */
  lexicons: Lexicon[];
  /** The nearest base's weights, after those that they are added to. */
  weights(): Promise<Weights[]>;
}

/** Names that the engine and the shipped models use for other things. */
const RESERVED_NAMES = ['auto', 'shared', 'models'];

export function isPackName(name: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(name) && !RESERVED_NAMES.includes(name);
}

/** Opens the bases of a pack that is to have this name. */
export async function openBases(
  name: string,
  references: readonly PackReference[],
  signal?: AbortSignal,
): Promise<Bases> {
  if (!isPackName(name)) {
    const reserved = RESERVED_NAMES.join(', ');
    throw new LahjaError(
      'bad-option',
      `Expected a name of letters, digits, - and _, other than ${reserved}, got "${name}".`,
    );
  }
  const opened = await Promise.all(
    references.map((it) => (DIALECTS.includes(it as Dialect) ? (it as string) : openBase(it, signal))),
  );
  const names = [...new Set(opened.map((it) => (typeof it === 'string' ? it : it.manifest.name)))];
  const ownBases = opened.filter((it) => typeof it !== 'string');
  const packs = withShipped(ownBases);
  if (names.some((base) => withBases(base, packs).some(({ manifest }) => manifest.name === name))) {
    throw new LahjaError(
      'bad-option',
      `The pack cannot be named "${name}", as one of its bases is. Give it another name.`,
    );
  }
  const placeholder = { manifest: { format: PACK_FORMAT, name, version: '', bases: names }, sections: {} };
  const resources = new Resources(packs, signal);
  const below = withBases(name, [placeholder, ...packs]).slice(1);
  const own = await Promise.all(below.map(({ manifest }) => resources.lexicon(manifest.name)));
  return {
    names,
    ownBases,
    lexicons: layerLexicons(own),
    weights: async () => (names.length > 0 ? resources.weights(names[0]) : []),
  };
}

async function openBase(reference: PackReference, signal?: AbortSignal): Promise<UserPack> {
  try {
    return await openPack(reference, signal);
  } catch (cause) {
    if (!(cause instanceof LahjaError) || !/^\w+$/.test(String(reference)) || !cause.message.includes('ENOENT'))
      throw cause;
    throw new LahjaError(
      'bad-option',
      `Unknown base "${reference}". Expected a pack's folder, or one of: ${DIALECTS.join(', ')}.`,
      { cause },
    );
  }
}
