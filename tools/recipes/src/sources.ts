/** The packs that are learned from open data. */
export type PackName = 'msa' | 'egy' | 'lev' | 'glf' | 'irq';

/** A published resource, as a pack's card credits it. */
export interface OpenSource {
  name: string;
  /** A file or folder under the open data folder. */
  path: string;
  /** GitHub repositories, each with the commit taken. */
  repositories: { repository: string; commit: string }[];
  licence: string;
  /** The packs whose own tables hold facts from it. A pack also inherits its bases' sources. */
  packs: PackName[];
}

type Row = [name: string, path: string, repositories: string, licence: string, packs: PackName[]];

const CAMEL_MORPH = 'CAMeL-Lab/camel_morph@15f5aed';
const WIKTIONARY = 'Vuizur/Wiktionary-Dictionaries@be0cfb8';
const PARALLEL = 'common-parallel-corpora/common-parallel-corpora@dbc2cd9';
const UNIMORPH =
  'unimorph/arz@e3fd562 unimorph/afb@aca24ea sigmorphon/2021Task0@a8b3171 sigmorphon/2022InflectionST@e96ceb6';
const DIALECT_TWEETS =
  'iabufarha/ArSarcasm-v2@eb85513 tareknaous/dialogue-arabic-dialects@8174cd0 d7miiZ/Dialect-Graduation-Project@ff1e921 iwan-rg/Saudi-Dialect-Irony-Dataset@c5320f1 ebady/Iraqi-Arabic-Dialect-Dataset@7ac618d';
const MIXED_TWEETS =
  'motazsaad/arabic-sentiment-analysis@5ea372a iwan-rg/Arabic-Humor@33b194f exaco/exaasc@344c68a iabufarha/iSarcasmEval@dfc708b';

// prettier-ignore
const ROWS: Row[] = [
  ['Camel Morph MSA', 'camel-morph-msa', CAMEL_MORPH, 'CC BY 4.0', ['msa']],
  ['Camel Morph Egyptian', 'camel-morph-egy', CAMEL_MORPH, 'CC BY 4.0', ['egy']],
  ['Arabic ChainBank', 'chainbank', 'CAMeL-Lab/ArabicChainBank@9f8585a', 'MIT', ['msa']],
  ['Wiktionary', 'wiktionary', WIKTIONARY, 'CC BY-SA 3.0', ['msa', 'egy', 'lev', 'glf']],
  ['UniMorph', 'unimorph', UNIMORPH, 'CC BY-SA 3.0', ['msa', 'egy', 'glf']],
  ['Maknuune', 'maknuune', 'CAMeL-Lab/maknuune_lexicon@71bd8b8', 'CC BY-SA 4.0', ['msa', 'egy', 'lev', 'glf', 'irq']],
  ['CALIMA Gulf', 'calima-glf-01', 'nomicflux/sarf@f4491a6', 'CC BY 4.0', ['glf']],
  ['Curras', 'curras', 'CAMeL-Lab/seq2seq-arabic-dialect-lemmatization@769e912', 'CC BY 4.0', ['lev']],
  ['QCRI dialectal tweets', 'qcri', 'qcri/dialectal_arabic_resources@1d5f52c', 'Apache-2.0', ['egy', 'lev', 'glf']],
  ['Annotated Shami corpus', 'shami-annotated', 'christios/annotated-shami-corpus@a6b19c2', 'CC BY 4.0', ['lev']],
  ['Saidi CODA corpus', 'saidi-coda', 'maimm2/SaidiCorpus2025@f117d93', 'MIT', ['egy']],
  ['UD Arabic PUD', 'ud/ar_pud-ud-test.conllu', 'UniversalDependencies/UD_Arabic-PUD@be733f4', 'CC BY-SA 3.0', ['msa']],
  ['UD South Levantine MADAR', 'ud/ajp_madar-ud-test.conllu', 'UniversalDependencies/UD_South_Levantine_Arabic-MADAR@ce9037f', 'CC BY-SA 4.0', []],
  ['Wild2Max', 'wild2max', 'CAMeL-Lab/wild_diacritics@0d2f3fc', 'CC BY-SA 4.0', []],
  ['ArBanking77', 'parallel/arbanking77.tsv', 'SinaLab/ArBanking77@2e3a563', 'CC BY-SA 4.0', ['msa', 'lev', 'glf']],
  ['FLORES-200', 'parallel/flores200.tsv', PARALLEL, 'CC BY-SA 4.0', ['msa', 'egy', 'lev', 'irq']],
  ['Egyptian Wikipedia', 'raw/egy.wikipedia.txt.gz', 'motazsaad/arzWikiExtracts@942cbb8', 'CC BY-SA 4.0', ['egy']],
  ['NLLB Seed, Egyptian', 'raw/egy.nllb-seed.txt.gz', PARALLEL, 'CC BY-SA 4.0', ['egy']],
  ['Shami corpus', 'raw/lev.shami.txt.gz', 'GU-CLASP/shami-corpus@897e088', 'Apache-2.0', ['msa', 'lev']],
  ['Tweets by dialect', 'raw/{egy,lev,glf,irq,msa}.tweets.txt.gz', DIALECT_TWEETS, 'MIT, ECL-2.0, CC0', ['msa', 'egy', 'lev', 'glf', 'irq']],
  ['Mixed tweets', 'raw/mixed.tweets.txt.gz', MIXED_TWEETS, 'Apache-2.0, CC BY 4.0, MIT', ['egy', 'lev', 'glf', 'irq']],
  ['Arabic Wikipedia', 'raw/msa.wikipedia.txt.gz', 'motazsaad/comparableWikiCoprus@6e4a6e2', 'CC BY-SA 4.0', ['msa']],
  ['Hindawi books', 'raw/msa.books.txt.gz', 'EIS1600/hindawi_for_stylo@f22ca0f', 'public domain', ['msa']],
];

/** Every open source, in the order in which cards list them. */
export const OPEN_SOURCES: OpenSource[] = ROWS.map(([name, path, repositories, licence, packs]) => ({
  name,
  path,
  repositories: repositories.split(' ').map((entry) => {
    const [repository = '', commit = ''] = entry.split('@');
    return { repository, commit };
  }),
  licence,
  packs,
}));

/** The sources that a pack's card credits. */
export function sourcesOf(pack: PackName): OpenSource[] {
  return OPEN_SOURCES.filter((source) => source.packs.includes(pack));
}
