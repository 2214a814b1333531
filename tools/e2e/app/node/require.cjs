const { disambiguate, translate } = require('lahja');

const text = 'مابيحبهاش خالص';
Promise.all([disambiguate(text), translate(text)]).then(([{ tokens }, msa]) =>
  console.log(`${tokens[0].key} | ${msa.text}`),
);
