const { disambiguate, load, translate } = require('lahja');

const TEXT = 'مابيحبهاش خالص';

async function main() {
  console.log(`${(await disambiguate(TEXT)).tokens[0].key} | ${(await translate(TEXT)).text}`);
  const egy = await load({ dialect: 'egy', model: 'neural' });
  console.log(`${(await egy.disambiguate(TEXT)).tokens[0].key} | ${egy.info.runtime}`);
}

main();
