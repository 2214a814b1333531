import { readFileSync } from 'node:fs';
import type { Corpus, CorpusOptions, CorpusWord } from './corpus';
import { toLabel } from './label';
import { readCorpus } from './read';

const fixture = (name: string): Promise<Corpus> => readCorpus(name, readFileSync(`fixtures/corpora/${name}`));
const read = (text: string, options?: CorpusOptions, name = 'mine.txt'): Promise<Corpus> =>
  readCorpus(name, Buffer.from(text), options);
const pairs = ({ sentences }: Corpus): string =>
  sentences.map((words) => words.map(({ word, lemma }) => `${word}/${lemma}`).join(' ')).join(' | ');
const first = async (text: string, options?: CorpusOptions): Promise<CorpusWord> =>
  (await read(text, options)).sentences[0][0];

describe('the same sentences in each format', () => {
  const labels = ({ sentences }: Corpus): unknown =>
    sentences.map((words) => words.map(({ word, lemma, pos, features }) => [word, lemma, pos, { ...features }]));

  test.each(['sample.xlsx', 'sample.conllu', 'sample.magold'])('%s reads like the table', async (name) => {
    expect(labels(await fixture(name))).toEqual(labels(await fixture('sample.tsv')));
  });

  test.each(['sample.xlsx', 'sample.conllu', 'sample.magold'])('%s is known by its content', async (name) => {
    const unnamed = await readCorpus('upload', readFileSync(`fixtures/corpora/${name}`));
    expect(pairs(unnamed)).toBe(pairs(await fixture(name)));
  });

  test('a table keeps every layer', async () => {
    expect((await fixture('sample.tsv')).sentences[1][1]).toEqual({
      place: 'sample.tsv:8',
      word: 'بالقلم',
      coda: 'بالقلم',
      diac: 'بِالْقَلَم',
      lemma: 'قَلَم',
      pos: 'noun',
      features: { gen: 'm', num: 's', stt: 'd', prc1: 'bi_prep', prc0: 'Al_det' },
      segments: ['ب', 'ال', 'قلم'],
      bw: ['PREP', 'DET', 'NOUN'],
      gloss: 'pen',
    });
  });

  test("a workbook's places name the sheet and the row as Excel shows it", async () => {
    const { sentences, ignoredColumns } = await fixture('sample.xlsx');
    expect(sentences[0][0].place).toBe('sample.xlsx[Words]:4');
    expect(ignoredColumns).toEqual(['Checked by']);
  });

  test('.magold gives vowels and segments in Arabic script', async () => {
    expect((await fixture('sample.magold')).sentences[0][1]).toMatchObject({
      diac: 'بِيِكْتِب',
      segments: ['ب', 'ي', 'كتب'],
      bw: ['PROG_PART', 'IV3MS', 'IV'],
    });
  });
});

describe('tables as people save them', () => {
  test.each([
    ['tabs', 'word\tlemma\nبيوت\tبيت\n\nكتبوا\tكتب\n'],
    ['commas', 'word,lemma\nبيوت,بيت\n,\nكتبوا,كتب'],
    ['semicolons', 'sep=;\nword;lemma\nبيوت;بيت\n\nكتبوا;كتب\n'],
    ['a byte-order mark and CRLF', '\ufeffword,lemma\r\nبيوت,بيت\r\n\r\nكتبوا,كتب\r\n'],
    ['CR alone', 'word,lemma\rبيوت,بيت\r\rكتبوا,كتب\r'],
    ['a title and empty rows', 'My words, 2024\n\n,word,lemma\n\n,بيوت,بيت\n\n\n,كتبوا,كتب\n\n'],
    ['aliases, case and padding', ' Token , LEX \n\u200fبيوت , بيت\n\nكتبوا,كتب\n'],
    ['Arabic headers', 'الكلمة,المدخل\nبيوت,بيت\n\nكتبوا,كتب\n'],
    ['a sentence column', 'sentence_index,word,lex\n0,بيوت,بيت\n1,كتبوا,كتب\n'],
    ['two files joined', 'word,lemma\nبيوت,بيت\nword,lemma\nكتبوا,كتب\n'],
    ['comments', '# notes\nword,lemma\nبيوت,بيت\n\n# the second\nكتبوا,كتب\n'],
    ['a Markdown fence', '```csv\nword,lemma\nبيوت,بيت\n\nكتبوا,كتب\n```\n'],
    ['sense numbers', 'word,lemma\nبيوت,بيت_1\n\nكتبوا,كتب-u_2\n'],
    ['runners-up', 'word,lemma,rank\nبيوت,بيت,1\nبيوت,بات,2\n\nكتبوا,كتاب,2\nكتبوا,كتب,1\n'],
  ])('%s', async (_, text) => {
    expect(pairs(await read(text))).toBe('بيوت/بيت | كتبوا/كتب');
  });

  test('with a sentence column, an empty row or an empty number ends nothing', async () => {
    expect(pairs(await read('sentence,word,lemma\n1,ا,ا\n\n,ب,ب\n2,ت,ت\n'))).toBe('ا/ا ب/ب | ت/ت');
  });

  test.each([
    ['bare in TSV', 'word\tlemma\n"\t"\nبيت\tبيت\n"\t"\n'],
    ['quoted by a spreadsheet', 'word\tlemma\n""""\t""""\nبيت\tبيت\n""""\t""""\n'],
    ['as we write it', 'word\tlemma\n\'"\t\'"\nبيت\tبيت\n\'"\t\'"\n'],
  ])('a quotation mark as a word, %s', async (_, text) => {
    expect(pairs(await read(text))).toBe('"/" بيت/بيت "/"');
  });

  test('a dash is an empty cell, unless it is the word', async () => {
    expect(pairs(await read("word,lemma\nبيت,-\n'-,'-\n#,#\n"))).toBe('بيت/undefined -/- #/#');
  });

  test('UTF-16 is known by its mark, and other encodings are named', async () => {
    const windows = Buffer.concat([Buffer.from('word\n'), Buffer.from([0xc8, 0xed, 0xca])]);
    expect(pairs(await readCorpus('a', Buffer.from('\ufeffword\nبيت', 'utf16le')))).toBe('بيت/undefined');
    expect(pairs(await readCorpus('a', windows, { encoding: 'windows-1256' }))).toBe('بيت/undefined');
    await expect(readCorpus('a', windows)).rejects.toThrow('a:2: the text is not utf-8. Name its encoding');
  });

  test('residue is skipped and counted', async () => {
    const corpus = await read('word,lex\nبيت,بيت\n@@Lاط@@س,@@Lاط@@س\n');
    expect([pairs(corpus), corpus.skipped]).toEqual(['بيت/بيت', ['mine.txt:3']]);
  });
});

describe('tags', () => {
  test.each([
    ['pos,features', 'Verb,asp:p per:1', { pos: 'verb', features: { asp: 'p', per: '1' } }],
    ['features', 'pos:verb asp:p gen:na enc0:0', { pos: 'verb', features: { asp: 'p' } }],
    ['features', 'Aspect=Perf|Person=1', { features: { asp: 'p', per: '1' } }],
    ['features', 'V;PFV;1;SG', { pos: 'verb', features: { asp: 'p', per: '1', num: 's' } }],
    ['pos,Gender,Number', 'proper noun,Feminine,PL', { pos: 'noun_prop', features: { gen: 'f', num: 'p' } }],
    ['features', 'prc:وب enc:ها', {}],
    ['features', 'num:p enc:ها', { features: { num: 'p', enc: 'ها' } }],
    ['per', '1.0', { features: { per: '1' } }],
    ['per', '٣', { features: { per: '3' } }],
    ['pos', 'CCONJ', { pos: 'conj', posChoices: ['conj', 'part_connect'] }],
    ['prc1', 'Ha_fut', { features: { prc1: 'Ha_fut' } }],
    ['prc1', 'ha_fut', { features: { prc1: 'ha_fut' } }],
    ['pos,bw', 'adj,DET+NOUN', { pos: 'adj', bw: ['DET', 'NOUN'] }],
  ])('%s: %s', async (header, cells, expected) => {
    expect(await first(`word,${header}\nكتبت,${cells}`)).toEqual({ place: 'mine.txt:2', word: 'كتبت', ...expected });
  });

  test("a linguist's own headers and tags", async () => {
    const options = { columns: { Arabic: 'word', Tag: 'pos', Form: 'diac' }, tags: { PAST: 'verb asp:p' } };
    const corpus = await read('Form,Arabic,Tag,Speaker\nكَتَب,كتب,PAST,A\n', options);
    expect(corpus.sentences[0][0]).toMatchObject({ word: 'كتب', diac: 'كَتَب', pos: 'verb', features: { asp: 'p' } });
    expect(corpus.ignoredColumns).toEqual(['Speaker']);
  });

  test('declared values and features', async () => {
    const declares = { pos: ['ideophone'], rat: ['r'] };
    expect(await read('word,pos,rat\nكتب,ideophone,r', { declares })).toMatchObject({
      sentences: [[{ pos: 'ideophone', features: { rat: 'r' } }]],
      declares,
    });
  });

  test('.magold keeps a clitic that we lack, and a word with no analysis', async () => {
    const corpus = await read(
      ';;; SENTENCE\n;;WORD tAllh\n*1.0 lex:All~h_1 pos:noun_prop prc1:ta_prep\n--\n;;WORD xyz\n;;NO-ANALYSIS\n',
    );
    expect(corpus.declares).toEqual({ prc1: ['ta_prep'] });
    expect(corpus.sentences[0][1]).toEqual({ place: 'mine.txt:5', word: 'خيز' });
  });

  test('a label lists the parts of speech that a coarse tag allows, and rules out other clitics', async () => {
    const label = toLabel((await fixture('sample.conllu')).sentences[0][1]);
    expect(label.pos).toEqual(['verb', 'verb_pseudo', 'verb_nom']);
    expect(label.features).toMatchObject({ asp: 'i', prc1: 'bi_prog', prc2: '0', enc0: '0' });
  });
});

describe('word lists', () => {
  test('with a header', async () => {
    expect(await fixture('word-list.csv')).toMatchObject({
      kind: 'dictionary',
      sentences: [],
      entries: [
        { lemma: 'شَنْطَة', pos: 'noun', plural: ['شُنَط', 'شَنْطات'], gloss: 'bag', msa: 'حَقِيبَة' },
        { place: 'word-list.csv:3', pos: 'verb' },
      ],
    });
  });

  test('plurals on the lines of one cell', async () => {
    expect((await read('شنطة,noun,"شنط\nشنطات"')).entries[0].plural).toEqual(['شنط', 'شنطات']);
  });

  test.each(['شنطة\tnoun\tشنط\n', 'شنطة,Noun,شنط', 'word;pos;plural\nشنطة;noun;شنط'])('%j', async (text) => {
    expect((await read(text)).entries).toMatchObject([{ lemma: 'شنطة', pos: 'noun', plural: ['شنط'] }]);
  });
});

describe('bad input', () => {
  test.each([
    ['word,pos\nكتب,verb\nكتب,verbb', 'mine.txt:3: "verbb" is not a part of speech. Did you mean "verb"?'],
    ['word,gloss,pos\nكتب,"two\nlines",verb\nكتب,,XYZ', /^mine.txt:4: "XYZ" .* --tags\.$/],
    ['word,features\nكتب,nmu:p gen:x', /:2: "nmu" is not a feature.* lists all 2 errors/],
    ['word,num\nكتب,many', 'mine.txt:2: "many" is not a value of num. Expected one of: s, d, p.'],
    ['word,lemma\nكتب,كتب,زائد', 'mine.txt:2: expected 2 cells, got 3.'],
    ['word,lemma\n,كتب', 'mine.txt:2: expected a word beside the lemma "كتب".'],
    ['word,lemma\n"كتب,كتب\nبيت,بيت', 'mine.txt:2: a quotation mark is not closed.'],
    ['word,rank\nكتب,x', 'mine.txt:2: expected a whole number for rank'],
    ['Arabic,Base\nكتب,كتب', /^mine.txt:1: expected a header .* --columns/],
    ['Arabic,lemma\nكتب,كتب', /^mine.txt:1: the header has only lemma.* --columns/],
    ['lemma,pos\nكتب,', 'mine.txt:2: expected a lemma and its part of speech'],
    ['word,lemma\n', 'mine.txt: expected annotated words, but the file has none.'],
    ['', 'mine.txt: expected annotated words, but the file has none.'],
    ['كتب\tكتبت\tV;PFV\nكتب\tكتبوا\tV;PFV\nكتب\tكتبنا', 'mine.txt:3: expected a lemma, a form and tags'],
    ['1\tكتب\t_\tVERB\t_\t_\t_\t_\t_\t_\n2\tبيت', 'mine.txt:2: expected a number from 1 and 9 more fields'],
    ['1-2\tبيته\t_\t_\t_\t_\t_\t_\t_\t_\n', 'mine.txt:1: expected the words of the multiword token'],
    [';;; SENTENCE\n*1.0 pos:noun', 'mine.txt:2: expected a ";;WORD" line'],
  ])('%j', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
    await expect(read(text)).rejects.toMatchObject({ code: 'bad-data' });
  });

  test('a workbook that is not one', async () => {
    await expect(read('word\nبيت', {}, 'old.xls')).rejects.toThrow('old.xls: expected an Excel workbook. Save it as');
  });

  test.each([
    [{ columns: { Base: 'lema' } }, '"lema" is not a column. Did you mean "lemma"?'],
    [{ tags: { N: 'nuon asp:p' } }, 'the mapping of the tag "N": "nuon" is not'],
    [{ encoding: 'klingon' }, 'Unknown encoding "klingon"'],
  ])('the options %j', async (options, message) => {
    await expect(read('word\nبيت', options)).rejects.toMatchObject({
      code: 'bad-option',
      message: expect.stringContaining(message),
    });
  });
});
