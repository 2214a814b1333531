import { summarize } from '../../../node/summarize.mjs';

export const dynamic = 'force-dynamic';

export async function GET() {
  return new Response(await summarize());
}
