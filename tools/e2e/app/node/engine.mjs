import { createLahja } from '@lahja/engine';
import { pack as models } from '@lahja/models';
import { pack as egy } from '@lahja/pack-egy';
import { pack as msa } from '@lahja/pack-msa';

const lahja = await createLahja({ packs: [egy, msa, models], dialect: 'egy' });
console.log((await lahja.disambiguate('مابيحبهاش خالص')).tokens[0].key);
