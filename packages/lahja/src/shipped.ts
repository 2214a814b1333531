import type { Pack } from '@lahja/core';
import { pack as models } from '@lahja/models';
import { pack as egy } from '@lahja/pack-egy';
import { pack as glf } from '@lahja/pack-glf';
import { pack as irq } from '@lahja/pack-irq';
import { pack as lev } from '@lahja/pack-lev';
import { pack as msa } from '@lahja/pack-msa';

/** The dialects that Lahja ships. */
export const DIALECTS = ['egy', 'lev', 'glf', 'irq', 'msa'] as const;
export type Dialect = (typeof DIALECTS)[number];

/** The shipped packs and models. They only point at their files, which are read when needed. */
export const SHIPPED_PACKS: readonly Pack[] = [egy, lev, glf, irq, msa, models];
