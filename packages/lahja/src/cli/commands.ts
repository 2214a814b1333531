import type { Command } from './command';

interface Entry {
  summary: string;
  load(): Promise<Command>;
}

/** Every command. Each loads its code only when it runs. */
export const COMMANDS: Record<string, Entry> = {
  disambiguate: {
    summary: "choose each word's analysis in context",
    load: async () => (await import('./commands/analyses')).disambiguate,
  },
  analyze: {
    summary: "list each word's analyses",
    load: async () => (await import('./commands/analyses')).analyze,
  },
  segment: {
    summary: 'split clitics from words',
    load: async () => (await import('./commands/texts')).segment,
  },
  diacritize: {
    summary: 'add vowel marks',
    load: async () => (await import('./commands/texts')).diacritize,
  },
  normalize: {
    summary: 'rewrite words in conventional spelling',
    load: async () => (await import('./commands/texts')).normalize,
  },
  identify: {
    summary: 'tell which dialect each line is in',
    load: async () => (await import('./commands/texts')).identify,
  },
  generate: {
    summary: 'inflect a lemma, for lines of lemma<TAB>features',
    load: async () => (await import('./commands/generate')).generate,
  },
  paradigm: {
    summary: "print a lemma's table of forms",
    load: async () => (await import('./commands/paradigm')).paradigm,
  },
  build: {
    summary: 'build a pack from annotated corpora or word lists',
    load: async () => (await import('./commands/build')).build,
  },
  check: {
    summary: "report a corpus's size, layers and likely slips",
    load: async () => (await import('./commands/check')).check,
  },
  evaluate: {
    summary: 'score a pack on an annotated corpus',
    load: async () => (await import('./commands/evaluate')).evaluate,
  },
  translate: {
    summary: 'translate dialect into Standard Arabic',
    load: async () => (await import('./commands/translate')).translate,
  },
  'learn-spelling': {
    summary: 'learn a spelling normalizer from word vectors and text',
    load: async () => (await import('./commands/learn-spelling')).learnSpelling,
  },
  'import-almor': {
    summary: 'make a pack of an ALMOR database',
    load: async () => (await import('./commands/almor')).importAlmor,
  },
  'export-almor': {
    summary: 'write a pack as an ALMOR database',
    load: async () => (await import('./commands/almor')).exportAlmor,
  },
};
