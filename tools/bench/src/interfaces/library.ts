import type { Job } from '../jobs';
import { here } from '../paths';
import { NODE, selfTimed, type Measurement } from '../processes';

/** Times a job of the library, in a Node process of its own. */
export function timeLibrary(job: Job): Promise<Measurement> {
  return selfTimed([...NODE, here('node-job.js'), JSON.stringify(job)]);
}
