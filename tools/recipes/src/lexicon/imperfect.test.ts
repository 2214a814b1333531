import { egyptianImperfect, msaImperfect } from './imperfect';

test.each([
  ['kotub', 'a-# trans', 'يَكْتُب'],
  ['dar~is', 'u-#', 'يُدَرِّس'],
  ['rom', 'a-# #-iy', 'يَرْمِي'],
  ['doE', 'a-# #-uw', 'يَدْعُو'],
  ['taman~', 'a-# #-aY', 'يَتَمَنَّى'],
  ['qor', 'a-# #-a>', 'يَقْرَأ'],
  ['kul', 'a-# >-#', 'يَأْكُل'],
  ['min', 'u-# >-#', 'يُؤْمِن'],
  ['D', "u-# #-iy'", 'يُضِيء'],
  ['Hoy', 'a-# #-aA', 'يَحْيا'],
  ['wosiE', 'u-#', 'يُوسِع'],
])('the MSA stem %s with %s is %s', (stem, conditions, imperfect) => {
  expect(msaImperfect(stem, conditions.split(' '))).toBe(imperfect);
});

test.each([
  ['ktib', 'trans', 'يِكْتِب'],
  ['xruj', 'yu-#', 'يُخْرُج'],
  ['ku#l', 'yA-#', 'ياكُل'],
  ['xal~', '#-iy defective', 'يِخَلِّي'],
  ['quwl', 'hollow', 'يِقُول'],
])('the Egyptian stem %s with %s is %s', (stem, conditions, imperfect) => {
  expect(egyptianImperfect(stem, conditions.split(' '))).toBe(imperfect);
});
