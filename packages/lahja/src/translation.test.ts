import { translate, type Dialect } from 'lahja';

jest.setTimeout(120_000);

async function textOf(text: string, dialect: Dialect): Promise<string> {
  return (await translate(text, { dialect, model: 'fast' })).text;
}

test.each<[Dialect, string]>([
  ['irq', 'العلاقات الدولية تحكمها المصالح'],
  ['glf', 'هذا البرنامج يهدف إلى دعم المشاريع الصغيرة'],
  ['lev', 'ما يحدث في المنطقة هو نتيجة لسياسات خاطئة'],
  ['lev', 'هاهاها'],
])('with %s named, leaves %s as it is', async (dialect, text) => {
  expect(await textOf(text, dialect)).toBe(text);
});

test.each<[Dialect, string, string]>([
  ['lev', 'لازم الحكومة تتحرك', 'يجب أن تتحرك الحكومة'],
  ['lev', 'بس أنا ما بوافقك على هالنقطة', 'لكنني لا أوافقك على هذه النقطة'],
  ['irq', 'بقينا ننتظر أربع أيام بالمطار', 'بقينا ننتظر أربعة أيام في المطار'],
  ['glf', 'أنا أحس إنه إحنا نبالغ شوية', 'أنا أشعر أننا نبالغ قليلا'],
])('translates %s speech: %s', async (dialect, text, msa) => {
  expect(await textOf(text, dialect)).toBe(msa);
});
