import type { Lahja, Rewrite } from '@lahja/engine';
import fc from 'fast-check';
import { load } from './load';
import type { Dialect } from './shipped';

jest.setTimeout(60_000);

const instances = new Map<string, Promise<Lahja>>();

async function normalize(dialect: Dialect | 'auto', text: string): Promise<Rewrite> {
  if (!instances.has(dialect)) instances.set(dialect, load({ dialect, model: 'fast' }));
  return (await instances.get(dialect)!).normalize(text);
}

const CHANGED: [Dialect | 'auto', string, string][] = [
  ['egy', 'أنا رايح المدرسه', 'انا رايح المدرسة'],
  ['egy', 'انتا فى البيت؟', 'انت في البيت؟'],
  ['egy', 'حلووووو كتير', 'حلو كثير'],
  ['egy', 'الجو جمـــيل', 'الجو جميل'],
  ['egy', 'هو مابيحبهاش', 'هو ما بيحبهاش'],
  ['egy', 'هاقولك حاجه', 'هاقول لك حاجة'],
  ['egy', 'ياعم استنى', 'يا عم استنى'],
  ['egy', 'البنت و الولد', 'البنت والولد'],
  ['egy', 'كِتِير خالص', 'كِثِير خالص'],
  ['egy', 'عندي خمستاشر جنيه', 'عندي خمستعشر جنيه'],
  ['lev', 'رحنا ع البيت', 'رحنا عالبيت'],
  ['lev', 'و ب البيت', 'وبالبيت'],
  ['lev', 'ازا بدك متل هاد', 'اذا بدك مثل هاد'],
  ['lev', 'من مبارح لهلوكت', 'من مبارح لهالوقت'],
  ['irq', 'چان گال', 'كان قال'],
  ['msa', 'ذهب الى المدرسه', 'ذهب إلى المدرسة'],
  ['msa', 'ﻣﺮﺣﺒﺎ بکم', 'مرحبا بكم'],
  ['auto', 'أنا مش عايز اروح المدرسه دلوقتي', 'انا مش عايز اروح المدرسة دلوقتي'],
];

const UNCHANGED: [Dialect | 'auto', string][] = [
  ['egy', ''],
  ['egy', 'شفت أحمد وجيرالدو'],
  ['egy', 'ممكن والله'],
  ['egy', 'استنى خمس دقايق'],
  ['egy', 'جامد😂😂  @user\t#يوم_جميله 12/3/2024 meeting و 5\r\n'],
  ['egy', 'البنت و\nالولد'],
  ['msa', 'كَتَبَ الطالبُ الدرسَ، وقال: شكراً.'],
  ['msa', 'قارن بين أ و ب'],
  ['msa', 'ولد سنة 1400 هـ'],
  ['auto', 'أعلنت الوزارة أن الأسعار ارتفعت إلى أعلى مستوياتها.'],
];

test.each(CHANGED)('%s: %s becomes %s', async (dialect, typed, conventional) => {
  expect((await normalize(dialect, typed)).text).toBe(conventional);
});

test.each(UNCHANGED)('%s: %j stays', async (dialect, text) => {
  expect(await normalize(dialect, text)).toEqual({ text, edits: [] });
});

test('gives each edit its offsets in the input', async () => {
  expect((await normalize('egy', '😂 كتير و الولد')).edits).toEqual([
    { start: 3, end: 7, text: 'كثير' },
    { start: 8, end: 15, text: 'والولد' },
  ]);
});

test.each(['egy', 'lev', 'msa'] as const)('%s: the edits make the text, and a second run has none', async (dialect) => {
  const phrases = [...CHANGED, ...UNCHANGED].map(([, text]) => text);
  const pieces = fc.array(fc.tuple(fc.constantFrom(...phrases), fc.constantFrom(' ', '  ', '. ', '\n', '، ')), {
    maxLength: 5,
  });
  const property = fc.asyncProperty(pieces, async (parts) => {
    const typed = parts.flat().join('');
    const { text, edits } = await normalize(dialect, typed);
    const edited = edits.reduceRight((it, edit) => it.slice(0, edit.start) + edit.text + it.slice(edit.end), typed);
    expect(edited).toBe(text);
    expect(text.replace(/[\p{sc=Arabic}\p{M}ـ ]/gu, '')).toBe(typed.replace(/[\p{sc=Arabic}\p{M}ـ ]/gu, ''));
    expect((await normalize(dialect, text)).edits).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
