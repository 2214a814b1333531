import { createLahja } from '@lahja/engine';
import { pack as models } from '@lahja/models';
import { pack as egy } from '@lahja/pack-egy';
import { pack as msa } from '@lahja/pack-msa';
import { disambiguate, load, type Lahja, type LoadProgress, type PartOfSpeech } from 'lahja';

export const pos: PartOfSpeech | undefined = (await disambiguate('خالص', { top: 2 })).tokens[0]?.pos;
export const dialects: string[] = (await disambiguate(['خالص'])).map((it) => it.dialect);
export const small: Lahja = await createLahja({ packs: [egy, msa, models], dialect: 'egy' });
await load({ signal: AbortSignal.timeout(1000), onProgress: ({ loaded, total }: LoadProgress) => loaded / total });

// @ts-expect-error There is no such dialect.
await load({ dialect: 'egyptian' });
// @ts-expect-error A number is not a text.
await disambiguate(1);
