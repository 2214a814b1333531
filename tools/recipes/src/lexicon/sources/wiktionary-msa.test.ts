import { PluralPatterns } from '../plural-patterns';
import { declension, learnPatterns, linkPlurals, type Declension } from './wiktionary-msa';

/** A row with the definite nominative of every stem, the singulars' duals, and any other forms. */
function row(headword: string, singulars: string[], plurals: string[], others: string[] = []): Declension {
  const forms = [
    ...[...singulars, ...plurals].map((stem) => `الْ${stem}ُ`),
    ...singulars.map((stem) => `الْ${stem.replace(/ة$/, 'ت')}َيْنِ`),
    ...others,
  ];
  return declension({ headword, forms, romanizations: [], glosses: new Map([['noun', []]]) });
}

const patterns = new PluralPatterns();
learnPatterns([row('قلم', ['قَلَم'], ['أَقْلام']), row('جذع', ['جِذْع'], ['جُذُوع'])], patterns);

test('homographs each get the plural of their own pattern', () => {
  const table = row('علم', ['عَلَم', 'عِلْم'], ['عُلُوم', 'أَعْلام']);
  expect(Object.fromEntries(linkPlurals(table, patterns))).toEqual({ عَلَم: ['أَعْلام'], عِلْم: ['عُلُوم'] });
});

test('a lone singular keeps an irregular plural, but not an unrelated word', () => {
  const table = row('عنكبوت', ['عَنْكَبُوت'], ['عَناكِب', 'حَشَرات']);
  expect(linkPlurals(table, patterns).get('عَنْكَبُوت')).toEqual(['عَناكِب']);
});

test('verb forms and sound plurals in the row are not broken plurals', () => {
  const table = row('عامل', ['عامِل'], ['عُمّال', 'عامِلات'], ['الْعامِلُونَ', 'يُعامِلُ', 'مُعامَلَةٌ']);
  expect(table.plurals).toEqual(['عُمّال']);
});

test('a pattern vowels a plural that is known by its letters, once seen twice', () => {
  const learned = new PluralPatterns();
  learned.learn('مَدْرَسَة', 'مَدارِس');
  expect(learned.vowel('مَحْكَمَة', 'محاكم')).toBeUndefined();
  learned.learn('مَزْرَعَة', 'مَزارِع');
  expect(learned.vowel('مَحْكَمَة', 'محاكم')).toBe('مَحاكِم');
});
