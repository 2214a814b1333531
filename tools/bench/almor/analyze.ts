// For compare.py: a JSON line for each word of standard input, with its exact matches in a pack's folder or a dialect.
import { readFileSync } from 'node:fs';
import { LexiconAnalyzer, realize } from '@lahja/core';
import { Resources } from '@lahja/engine';
import { openPack, withShipped } from '../../../packages/lahja/src/open-pack';

const [flag, place] = process.argv.slice(2);
const own = flag === '--pack' ? [await openPack(place)] : [];
const lexicons = await new Resources(withShipped(own)).lexicons(own[0]?.manifest.name ?? place);
const analyzer = new LexiconAnalyzer(lexicons, { backoff: false });

for (const word of readFileSync(0, 'utf8').split('\n')) {
  const analyses = analyzer.candidates(word).map(realize);
  console.log(
    JSON.stringify(
      analyses.map(({ lemma, diac, pos, features, dialect }) => ({ lemma, diac, pos, features, dialect })),
    ),
  );
}
