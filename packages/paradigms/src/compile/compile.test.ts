import { Lexicon, LexiconAnalyzer, LexiconGenerator, parseFeatures, realize, writeLexicon } from '@lahja/core';
import { compileToy, type Toy } from '../../../../fixtures/toy/compile';
import { compileLexicon, type PackSource, type TableKind } from './compile';

let toy: Toy;
beforeAll(async () => void (toy = await compileToy()));

/** A table of one kind, with the toy's header. Cells are separated by bars. */
function table(kind: TableKind, ...rows: string[]): { name: string; text: string } {
  const header = toy.source.tables[kind]![0].text.split('\n')[1];
  return { name: 'mine.tsv', text: ['# Mine.', header, ...rows].join('\n').replaceAll(' | ', '\t') };
}

function toyWith(kind: TableKind, ...rows: string[]): PackSource {
  return { tables: { ...toy.source.tables, [kind]: [...toy.source.tables[kind]!, table(kind, ...rows)] } };
}

function lexiconOf(source: PackSource, bases: Lexicon[] = []): Lexicon {
  return new Lexicon('mine', writeLexicon(compileLexicon(source, bases)));
}

function vowelled(word: string, ...lexicons: Lexicon[]): string[] {
  return new LexiconAnalyzer(lexicons, { backoff: false }).candidates(word).map((it) => realize(it).diac);
}

test('the same tables give the same bytes, also with a byte-order mark and CRLF', () => {
  const saved = Object.entries(toy.source.tables).map(([kind, [{ name, text }]]) => [
    kind,
    [{ name, text: `\ufeff${text.replaceAll('\n', '\r\n')}` }],
  ]);
  const [ours, theirs] = [toy.source, { tables: Object.fromEntries(saved) }].map((it) => compileLexicon(it));
  expect(writeLexicon({ ...theirs, stemming: ours.stemming })).toEqual(toy.pack.sections.lexicon);
});

test.each([
  ['قال', 'asp:p per:1', ['قُلْنا']],
  ['دَرَس', 'asp:i per:3 num:p prc1:bi_prog', ['بِيِدْرِسُوا']],
  ['كَتَب', 'asp:p per:3 num:p enc0:3fs_dobj enc1:2ms_iobj', ['كَتَبُوها لَك']],
  ['مَدْرَسَة', 'num:s enc0:3fs_poss', ['مَدْرَسِتها']],
  ['شَمْس', 'prc0:Al_det', ['الشَّمْس']],
  ['كَتَب', 'asp:p prc1:bi_prog', []],
  ['كِتاب', 'prc0:Al_det enc0:3fs_poss', []],
])('%s with %s is %j', (lemma, features, forms) => {
  const generated = new LexiconGenerator([toy.lexicon]).generate(lemma, parseFeatures(features));
  expect(generated.map(({ diac }) => diac)).toEqual(forms.map((form) => form.normalize()));
});

test('a later row overrides the keys of an earlier one, or drops it', () => {
  const lexicon = lexiconOf(toyWith('lexemes', 'دَرْس | noun | - | pl:دِرْسان | -', 'قال | verb | - | drop:yes | -'));
  expect(['درسان', 'دروس', 'قال'].map((word) => vowelled(word, lexicon))).toEqual([['دِرْسان'], [], []]);
  expect(new LexiconGenerator([lexicon]).lookup('دَرْس')).toMatchObject([{ root: 'درس', gloss: 'lesson' }]);
});

test("a pack's clitics attach to its base's stems, and its own word stands in for the base's", () => {
  const tables = {
    ...toyWith('clitics', '-2 | حَ | FUT_PART | prc1:Ha_fut | verb | asp:i').tables,
    lexemes: [table('lexemes', 'كْتاب | noun | - | - | -')],
  };
  const layers = [lexiconOf({ tables }, [toy.lexicon]), toy.lexicon];
  expect(['حنكتب', 'كتاب'].map((word) => vowelled(word, ...layers))).toEqual([['حَنِكْتِب'], ['كْتاب']]);
  expect(new LexiconGenerator(layers).generate('كِتاب', { num: 'p' })).toMatchObject([
    { lemma: 'كْتاب', diac: 'كُتُب', gloss: 'book' },
  ]);
});

test.each<[TableKind, string, string]>([
  ['lexemes', 'شاف | verbb | - | - | -', '"verbb" is not a part of speech. Did you mean "verb"?'],
  ['lexemes', 'شاف | verb | - | imf:يْشُوف | -', '"imf" is not a principal part or a feature. Did you mean "impf"?'],
  ['lexemes', 'بَيْت | noun | - | بُيُوت | -', 'expected key:value pairs'],
  ['lexemes', 'بَيْت | noun | - | gen:x | -', '"x" is not a value of gen'],
  ['lexemes', 'بَيْت | noun | - | - | - | house', 'expected 5 cells, got 6'],
  ['lexemes', '- | noun | - | - | -', 'expected a lemma'],
  ['lexemes', 'حِلْو | adj | - | - | -', 'no class fits the adj'],
  ['parts', 'verb | past1 | lemma | فال | فَعَل | -', '"فَعَل" uses a sign that "فال" does not have'],
  ['parts', 'verb | past1 | lemma | ف[ال | فل | -', ''],
  ['parts', 'verbb | past1 | lemma | - | - | -', '"verbb" is not a part of speech'],
  ['classes', 'x | adj | lemma | - | - | - | wrd | - | - | -', '"wrd" is not a paradigm. Did you mean "word"?'],
  ['paradigms', 'x | - | - | ات | - | - | - | -', 'expected a tag for each morph'],
  ['paradigms', 'x | - | - | - | - | - | - | y', '"y" is not a paradigm'],
  ['paradigms', 'x | - | - | - | - | - | - | x', ''],
  ['clitics', 'first | فَ | CONJ | - | - | -', 'expected a number for position'],
  ['clitics', '0 | فَ | CONJ | prc2:fa_conj | - | -', ''],
  ['clitics', '-3 | فَ | CONJ | fa_conj | - | -', ''],
  ['clitics', '-3 | فَ | CONJ | prc2:fa_conj | - | aps:i', '"aps" is not a feature'],
  ['joins', '- | - | - | DET | ا | -', 'a side that changes needs a pattern'],
  ['spellings', 'د | ذ | middle | 1', '"middle" is not a place in a word'],
  ['spellings', 'د | ذ | any | 0', 'expected a cost from 0.1 to 25'],
])('in %s, "%s" is an error with its file and line', (kind, row, problem) => {
  expect(() => compileLexicon(toyWith(kind, row))).toThrow(
    expect.objectContaining({ code: 'bad-data', message: expect.stringContaining(`mine.tsv:3: ${problem}`) }),
  );
});

test('a table without its header is an error', () => {
  const lexemes = [{ name: 'mine.tsv', text: 'بَيْت\tnoun\t-\t-\thouse' }];
  expect(() => compileLexicon({ tables: { lexemes } })).toThrow('mine.tsv:1: expected a header with lemma, pos');
});
