import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Inputs } from '../inputs';
import { here } from '../paths';
import { selfTimed, type Measurement } from '../processes';
import { python } from '../python';

export type PeerJob = 'load' | 'analyze' | 'disambiguate';

/** Times CAMeL Tools with its default MSA database. */
export function timePeer(job: PeerJob, input: string, { data, folder }: Inputs): Promise<Measurement> {
  const database = join(folder, 'morphology.db');
  if (!existsSync(database)) {
    writeFileSync(database, gunzipSync(readFileSync(join(data, 'research/calima-msa-r13/morphology.db.gz'))));
    // Without a catalogue, importing CAMeL Tools downloads one.
    writeFileSync(join(folder, 'catalogue.json'), '{"version":"1.6.0","packages":{},"components":{}}');
  }
  return selfTimed([python(), here('../peer.py'), database, job, input], { CAMELTOOLS_DATA: folder });
}
