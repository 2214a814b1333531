import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expectToCope, expectToDoubt, FUZZ_TIMEOUT, mutatedBytes, mutatedText } from '../../../../fixtures/mutations';
import { inspectCorpus, readCorpus } from './read';

jest.setTimeout(FUZZ_TIMEOUT);

const fixture = (name: string): Buffer => readFileSync(`fixtures/corpora/${name}`);
const TEXTS = ['sample.tsv', 'sample.conllu', 'sample.magold', 'forms.tsv', 'word-list.csv'];

test.each(TEXTS)('a damaged %s is read or refused', (name) =>
  expectToCope(mutatedText(fixture(name).toString()), (text) => inspectCorpus(name, Buffer.from(text)), 60),
);

test.each(['sample.tsv', 'sample.xlsx'])('so is %s with damaged bytes', (name) =>
  expectToCope(mutatedBytes(fixture(name)), (bytes) => inspectCorpus(name, bytes), 20),
);

const LONG = '+'.repeat(20_000);

test.each([
  ['a.conllu', '0\tبيت\tبيت\tNOUN\t_\t_\t_\t_\t_\t_', 'a.conllu:1: expected a number from 1'],
  ['a.conllu', `1\tبيت${LONG}`, 'a.conllu:1: expected at most 10000 characters'],
  ['a.tsv', `word\tbw\nبيت\t${LONG}/`, 'a.tsv:2: expected at most 10000 characters'],
  ['a.magold', `;;WORD byt\n*1.0 bw:${LONG}`, 'a.magold:2: expected at most 10000 characters'],
])('a bad row of %s is named (%#)', async (name, text, message) => {
  await expect(readCorpus(name, Buffer.from(text))).rejects.toThrow(message);
});

test('a long run of signs among the tags takes no time', async () => {
  const { sentences } = await readCorpus('a.tsv', Buffer.from(`word\tbw\nبيت\t${'+'.repeat(9000)}/`));
  expect(sentences).toMatchObject([[{ word: 'بيت' }]]);
});

function workbookWith(before: string | RegExp, after: string): Uint8Array {
  const parts = unzipSync(fixture('sample.xlsx'));
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace(before, after));
  return zipSync(parts);
}

test('a workbook with a stray cell in its far corner is refused before the cells between are made', async () => {
  const bytes = workbookWith('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>$&');
  await expect(readCorpus('a.xlsx', bytes)).rejects.toThrow('one reaches XFD1048576');
});

test.each([
  ['</sheetData>', '<row r="SIZE"/>$&'],
  ['</sheetData>', '<row><c r="ASIZE" s="1"/></row>$&'],
  ['<sheetData>', '<dimension ref="A1:XFDSIZE"/>$&'],
])('a sheet with %s as %s allocates nothing', (before, after) =>
  expectToDoubt((size) => readCorpus('a.xlsx', workbookWith(before, after.replace('SIZE', `${size}`)))),
);

test('nor does a huge multiword token', () =>
  expectToDoubt((size) => readCorpus('a.conllu', Buffer.from(`1-${size}\tبيت${'\t_'.repeat(8)}`))));

test.each([2e8, 4e9])('a workbook that falsely claims to unzip to %d bytes is refused', async (size) => {
  const bytes = fixture('sample.xlsx');
  // The size of the last entry in the zip's directory.
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  await expect(readCorpus('a.xlsx', bytes)).rejects.toThrow('a.xlsx: expected an Excel workbook');
});
