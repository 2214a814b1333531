import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import type { Answerer } from './answerer';
import { COMMANDS } from './commands';
import { toFailure, type Assignment, type Readiness, type Reply } from './worker-messages';

/** A worker thread's life: it loads a command's data, answers batches in the order they come, and ends by itself. */
export async function serve(): Promise<void> {
  const port = parentPort!;
  const { command, flags } = workerData as Assignment;
  let answerer: Answerer;
  try {
    answerer = await (await COMMANDS[command].load()).answerer!(flags);
  } catch (error) {
    return port.postMessage({ header: '', failure: toFailure(error as Error) } satisfies Readiness);
  }
  port.postMessage({ header: answerer.header } satisfies Readiness);
  for await (const [batch] of on(port, 'message')) {
    if (batch === null) break;
    const { lines, output, error } = await answerer.answer(batch);
    port.postMessage({ lines, output, failure: error && toFailure(error) } satisfies Reply, [output.buffer]);
  }
  await answerer.close();
  port.close();
}
