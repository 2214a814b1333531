import type { Dialect } from 'lahja';

/** The shipped dialects, each with a model-labelled example. */
export const DIALECTS: Record<Dialect, { name: string; example: string }> = {
  egy: { name: 'Egyptian', example: 'مابيحبهاش خالص بس هيكتبلها بكره' },
  lev: { name: 'Levantine', example: 'شو بدك تعمل بكرا؟ الجو حلووو كتير' },
  glf: { name: 'Gulf', example: 'شلونك؟ ابي اروح البيت باجر' },
  irq: { name: 'Iraqi', example: 'شكو ماكو؟ اريد اروح للبيت هسه' },
  msa: { name: 'Standard', example: 'وسيكتبون رسالة إلى مدرستهم غدا' },
};

/** The name of the pack that is built from the user's corpus. */
export const OWN = 'custom';

export function dialectName(dialect: string): string {
  return DIALECTS[dialect as Dialect]?.name ?? 'your dialect';
}

export function dialectOptions(): HTMLOptionElement[] {
  return Object.entries(DIALECTS).map(([code, { name }]) => new Option(name, code));
}
