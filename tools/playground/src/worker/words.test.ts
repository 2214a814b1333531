import { morphemesOf } from './words';

test.each([
  ['ب/PROG_PART ي/IV3MS حب/IV ها/VSUFF_DO:3FS ش/NEG_PART', 'clitic inflection stem pronoun clitic'],
  ['ب/PREP مدرس/NOUN ت/NSUFF_FEM_SG هم/POSS_PRON_3P', 'clitic stem inflection pronoun'],
  ['و/CONJ علي/PREP هم/PRON_3P', 'clitic stem pronoun'],
  ['و/CONJ ل/PREP ه/PRON_3MS', 'clitic stem pronoun'],
  ['مش/NEG_PART', 'stem'],
])('the roles in %s', (word, roles) => {
  const segments = word.split(' ').map((it) => ({ text: it.split('/')[0], tag: it.split('/')[1] }));
  expect(morphemesOf({ segments }).map(({ role }) => role)).toEqual(roles.split(' '));
});
