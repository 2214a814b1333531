import { readContainer, writeContainer, type TableFile } from '@lahja/core';

const KIND = 'transfer';

/** Packs tables as a pack's `transfer` section. */
export function writeTransferSection(files: readonly TableFile[]): Uint8Array {
  return writeContainer(KIND, files, {});
}

/** `name` is how errors refer to the section. */
export function readTransferSection(bytes: Uint8Array, name: string): TableFile[] {
  const layout = { meta: [{ name: 'String', text: 'String' }], arrays: {} };
  return readContainer<TableFile[], object>(bytes, KIND, name, layout).meta;
}
