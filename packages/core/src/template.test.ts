import { toWorkingForm } from './script';
import { compilePattern, compileTemplate } from './template';

test.each([
  ['فَعَل', 'كَتَب', true],
  ['فَعَل', 'وَصَل', true],
  ['فَعَل', 'كَتَبَت', false],
  ['فُعل', 'سُوق', false],
  ['ـَى', 'اِشتَرَى', true],
  ['ـَى', 'َى', true],
  ['ف[َِ]عّ', 'حِبّ', true],
  ['ا[ل]ـ', 'اسم', false],
  ['0', '', true],
  ['.', 'ب', false],
])('the pattern %s on %s is %s', (pattern, form, fits) => {
  expect(compilePattern(pattern).test(form)).toBe(fits);
});

test.each([
  ['فال', 'فُل', 'قال', 'قُل'],
  ['فَعّ', 'فَعَع', 'مَدّ', 'مَدَد'],
  ['فَعلَل', 'يُفَعلِل', 'تَرجَم', 'يُتَرجِم'],
  ['ي[َُِ]فعـ', 'ا[]فعـ', 'يُكتُب', 'اُكتُب'],
  ['ـ', '[ل]ِـ', 'بَيت', 'لِبَيت'],
  ['ـَة', '0', 'كَلِمَة', ''],
])('%s to %s turns %s into %s', (pattern, template, form, expected) => {
  expect(toWorkingForm(form).replace(compilePattern(pattern), compileTemplate(pattern, template)!)).toBe(expected);
});

test('a template cannot use a sign that its pattern lacks', () => {
  expect(compileTemplate('فال', 'فَعَل')).toBeUndefined();
});
