import { pathToFileURL } from 'node:url';
import { checkManifest, checkPack, PACK_FORMAT, readSection, withBases, type Pack } from './pack';

function pack(name: string, ...bases: string[]): Pack {
  const sections = { lexicon: pathToFileURL('fixtures/toy/absent.bin') as URL };
  return { manifest: { format: PACK_FORMAT, name, version: '1', bases }, sections };
}

test('a base that two packs share comes once, after both', () => {
  const packs = [pack('root'), pack('east', 'root'), pack('west', 'root'), pack('town', 'east', 'west')];
  expect(withBases('town', packs).map(({ manifest }) => manifest.name)).toEqual(['town', 'east', 'west', 'root']);
});

test.each<[() => unknown, RegExp]>([
  [() => withBases('town', [pack('town', 'root')]), /"root", which pack "town" layers on, is missing/],
  [() => withBases('a', [pack('a', 'b'), pack('b', 'a')]), /"a" is among its own bases/],
  [() => checkManifest({ format: PACK_FORMAT + 1 }, 'mine'), /^mine has format.*Upgrade/],
  [() => checkManifest(null, 'mine'), /^mine is not a pack/],
  [() => checkManifest({ ...pack('a').manifest, bases: [7] }, 'mine'), /"bases.0" should be String, but is Number/],
  [() => checkManifest({ ...pack('a').manifest, declares: { pos: 'x' } }, 'mine'), /"declares.pos" should be Array/],
  [() => checkPack({ ...pack('a'), sections: null }, 'mine'), /^mine is not a pack: it needs "sections"/],
  [() => checkPack({ ...pack('a'), sections: { lexicon: new ArrayBuffer(8) } }, 'mine'), /Uint8Array or a URL/],
  [() => readSection(pack('town'), 'weights'), /"town" has no weights section/],
  [() => readSection(pack('town'), 'lexicon'), /lexicon of pack "town" is missing.*absent.bin/],
])('bad pack %# is named', async (open, message) => {
  await expect(async () => open()).rejects.toMatchObject({ code: 'bad-pack', message: expect.stringMatching(message) });
});

test('a read that was aborted does not blame the pack', async () => {
  await expect(readSection(pack('town'), 'lexicon', AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
});
