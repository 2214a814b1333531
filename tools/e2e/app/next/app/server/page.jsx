import { summarize } from '../../../node/summarize.mjs';

export const dynamic = 'force-dynamic';

export default async function Page() {
  return <output>{await summarize()}</output>;
}
