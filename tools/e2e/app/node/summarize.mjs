import { disambiguate, translate } from 'lahja';

export async function summarize() {
  const text = 'مابيحبهاش خالص';
  return `${(await disambiguate(text)).tokens[0].key} | ${(await translate(text)).text}`;
}
