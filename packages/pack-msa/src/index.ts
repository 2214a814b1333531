import { bases, format, name, title, version } from '../pack.json';

/** Modern Standard Arabic, for `createLahja`. */
export const pack = {
  manifest: { format, name, title, version, bases: bases as string[] },
  sections: {
    lexicon: new URL('../data/lexicon.bin', import.meta.url),
    transfer: new URL('../data/transfer.bin', import.meta.url),
  },
};
