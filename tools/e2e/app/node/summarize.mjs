import { disambiguate, load, translate } from 'lahja';

const TEXT = 'مابيحبهاش خالص';

async function withDefaults() {
  return `${(await disambiguate(TEXT)).tokens[0].key} | ${(await translate(TEXT)).text}`;
}

async function withNeuralModel() {
  const egy = await load({ dialect: 'egy', model: 'neural' });
  return `${(await egy.disambiguate(TEXT)).tokens[0].key} | ${egy.info.runtime}`;
}

export async function summarize() {
  return `${await withDefaults().catch(String)}\n${await withNeuralModel().catch(String)}`;
}
