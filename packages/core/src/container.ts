import { LahjaError } from './error';
import { misfitOf, type Shape } from './shape';

const MAGIC = 0x414a484c; // "LHJA"
const PREAMBLE_BYTES = 20;
const REMEDY = 'Install or build it again.';

/** The newest layout of binary files that this release reads, and the one that it writes. */
export const BINARY_FORMAT = 1;

const ARRAY_TYPES = { Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, Float32Array };
type ArrayType = keyof typeof ARRAY_TYPES;
export type NumberArray = Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array;

/** The content of a binary file: a little JSON, and named arrays that are used in place. */
export interface Container<Meta, Arrays> {
  meta: Meta;
  arrays: Arrays;
}

interface Header<Meta> {
  kind: string;
  meta: Meta;
  arrays: [name: string, type: ArrayType, length: number][];
}

/** What the header of one kind of file must say. */
export interface Layout<Meta, Arrays> {
  meta: Shape;
  arrays: Shape;
  /** Whether the sizes that it gives agree with each other. */
  agrees?: (meta: Meta, arrays: Arrays) => boolean;
}

const HEADER_SHAPE: Shape = { kind: 'String', arrays: [['String|Number']] };

/** Lays out a file: magic, format, length, checksum and header length, then the JSON header, then the arrays. */
export function writeContainer<Meta>(kind: string, meta: Meta, arrays: Record<string, NumberArray>): Uint8Array {
  const entries = Object.entries(arrays);
  const header: Header<Meta> = {
    kind,
    meta,
    arrays: entries.map(([name, array]) => [name, array[Symbol.toStringTag], array.length]),
  };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const blocks = [
    json,
    ...entries.map(([, array]) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength)),
  ];
  const bytes = new Uint8Array(blocks.reduce((sum, block) => sum + aligned(block.length), PREAMBLE_BYTES));
  let offset = PREAMBLE_BYTES;
  for (const block of blocks) {
    bytes.set(block, offset);
    offset += aligned(block.length);
  }
  const words = new Uint32Array(bytes.buffer);
  words.set([MAGIC, BINARY_FORMAT, bytes.length, 0, json.length]);
  words[3] = checksum(words);
  return bytes;
}

/** Checks a file and returns views of its arrays. `name` is how errors refer to the file. */
export function readContainer<Meta, Arrays>(
  file: Uint8Array,
  kind: string,
  name: string,
  layout?: Layout<Meta, Arrays>,
): Container<Meta, Arrays> {
  const fail = (problem: string): never => {
    throw new LahjaError('bad-pack', `${name} ${problem}`);
  };
  const bytes = file.byteOffset % 4 === 0 ? file : new Uint8Array(file);
  const words = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  if (bytes.length < PREAMBLE_BYTES) fail(`is truncated: it has only ${bytes.length} bytes. ${REMEDY}`);
  const [magic, format, length, sum, headerLength] = words;
  if (magic !== MAGIC) fail(`is not a Lahja ${kind} file. ${REMEDY}`);
  if (format > BINARY_FORMAT) {
    fail(`has format ${format}, newer than the ${BINARY_FORMAT} that this release reads. Upgrade Lahja.`);
  }
  if (bytes.length < length) fail(`is truncated: it has ${bytes.length} of its ${length} bytes. ${REMEDY}`);
  if (bytes.length > length || checksum(words) !== sum) fail(`is damaged: its checksum is wrong. ${REMEDY}`);

  const json = new TextDecoder().decode(bytes.subarray(PREAMBLE_BYTES, PREAMBLE_BYTES + headerLength));
  const refuse = (problem: string | undefined): void => refuseHeader(name, problem);
  let header!: Header<Meta>;
  try {
    header = JSON.parse(json) as Header<Meta>;
  } catch {
    refuse('it is not JSON');
  }
  refuse(headerLength > length ? 'it is longer than the file' : misfitOf(header, HEADER_SHAPE, ['header']));
  if (header.kind !== kind) fail(`holds a ${header.kind}, where a ${kind} was expected.`);
  const arrays: Record<string, NumberArray> = {};
  let offset = PREAMBLE_BYTES + aligned(headerLength);
  for (const [arrayName = '', type, count] of header.arrays) {
    if (!Object.hasOwn(ARRAY_TYPES, type)) refuse(`the array "${arrayName}" has no known type`);
    const size = count * ARRAY_TYPES[type].BYTES_PER_ELEMENT;
    if (!Number.isInteger(count) || count < 0 || offset + size > length) {
      refuse(`the array "${arrayName}" does not fit in the file`);
    }
    arrays[arrayName] = new ARRAY_TYPES[type](bytes.buffer as ArrayBuffer, bytes.byteOffset + offset, count);
    offset += aligned(size);
  }
  if (offset !== length) refuse('its arrays do not fill the file');
  const container = { meta: header.meta, arrays: arrays as Arrays };
  if (layout !== undefined) checkLayout(container, layout, name);
  return container;
}

/** Throws unless a file's content has a layout: for a file whose layout depends on a version that it states. */
export function checkLayout<Meta, Arrays>(
  container: Container<Meta, Arrays>,
  { meta, arrays, agrees }: Layout<Meta, Arrays>,
  name: string,
): void {
  refuseHeader(name, misfitOf(container, { meta, arrays }));
  if (agrees?.(container.meta, container.arrays) === false) refuseHeader(name, 'its sizes disagree');
}

function refuseHeader(name: string, problem: string | undefined): void {
  if (problem !== undefined) throw new LahjaError('bad-pack', `${name} has a damaged header: ${problem}. ${REMEDY}`);
}

/** The length that a binary file's first bytes declare. Undefined for any other file. */
export function declaredLength(start: Uint8Array): number | undefined {
  if (start.length < PREAMBLE_BYTES) return undefined;
  const view = new DataView(start.buffer, start.byteOffset);
  return view.getUint32(0, true) === MAGIC ? view.getUint32(8, true) : undefined;
}

function aligned(length: number): number {
  return (length + 3) & ~3;
}

/** Covers all that follows the checksum itself, a word at a time. Each step is reversible, so one changed word always shows. */
function checksum(words: Uint32Array): number {
  const { imul } = Math;
  let sum = 0;
  for (let at = 4; at < words.length; at++) sum = imul(((sum << 13) | (sum >>> 19)) ^ words[at], 0x9e3779b1);
  return sum >>> 0;
}
