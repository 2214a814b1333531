import { version } from '../package.json';
import { neural } from './neural';
import { segmenter } from './segmenter';
import { spelling } from './spelling';

/** The weights trained jointly over the dialects, for `createLahja`. Each section is read when it is needed. */
export const pack = {
  manifest: { format: 1, name: 'models', version, bases: [] as string[] },
  sections: {
    'fast.shared': new URL('../data/fast.shared.bin', import.meta.url),
    'fast.msa': new URL('../data/fast.msa.bin', import.meta.url),
    'fast.egy': new URL('../data/fast.egy.bin', import.meta.url),
    'fast.lev': new URL('../data/fast.lev.bin', import.meta.url),
    'fast.glf': new URL('../data/fast.glf.bin', import.meta.url),
    'fast.irq': new URL('../data/fast.irq.bin', import.meta.url),
    identify: new URL('../data/identify.bin', import.meta.url),
    'language-model': new URL('../data/msa.lm.bin', import.meta.url),
    ...segmenter,
    ...spelling,
    ...neural,
  },
};
