import { compileModel } from './compile';
import type { TextSource } from './lines';
import { NgramModel } from './model';
import { readArpa } from './read-arpa';

/** How every binary file of Lahja's begins. */
const MAGIC = 'LHJA';

/** Opens a model in any form: binary, ARPA, or gzipped ARPA. `name` is how errors refer to the file. */
export async function openModel(source: TextSource, name = 'The language model'): Promise<NgramModel> {
  if (source instanceof Blob && (await source.slice(0, MAGIC.length).text()) === MAGIC) {
    return new NgramModel(new Uint8Array(await source.arrayBuffer()), name);
  }
  if (ArrayBuffer.isView(source) && String.fromCharCode(...source.subarray(0, MAGIC.length)) === MAGIC) {
    return new NgramModel(source, name);
  }
  return new NgramModel(compileModel(await readArpa(source, name)), name);
}
