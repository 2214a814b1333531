import { seatHamzas, unseatHamzas } from './hamza';
import { toWorkingForm } from './script';

const WORDS = [
  'أَخَذ أُخِذ إِسْلام آمَن',
  'سَأَل سُئِل يَسْأَل رَأْس بِئْر مُؤْمِن سُؤال فِئَة مِائَة مَسْؤُول رَؤُوف',
  'قِراءَة تَفاؤُل قائِل مُرُوءَة هَيْئَة بِيئَة قُرْآن مَآذِن',
  'قَرَأ قُرِئ جَرُؤ جُزْء سَماء شَيْء ضَوْء شَيْئًا جُزْءًا',
].flatMap((line) => line.split(' ').map(toWorkingForm));

test.each(WORDS)('the vowels of %s give its hamza its seat', (word) => {
  expect(unseatHamzas(word)).not.toMatch(/[أإآؤئ]/);
  expect(seatHamzas(unseatHamzas(word))).toBe(word);
});

test('two hamzas that start a word become a madda', () => {
  expect(seatHamzas('ءَءْكُل')).toBe('آكُل');
});
