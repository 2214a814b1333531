import { disambiguate, load } from 'lahja';
import { summarize } from '../node/summarize.mjs';

const OPTIONS = { dialect: 'egy', model: 'fast' };

async function firstKey() {
  return (await disambiguate('مابيحبهاش', OPTIONS)).tokens[0].key;
}

function summarizeInWorker() {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  return new Promise(
    (resolve) => (worker.onmessage = worker.onerror = (event) => resolve(event.data ?? event.message)),
  );
}

/** Loads one dialect. With `abort`, it gives up at the first bytes. */
async function attempt(abort) {
  const controller = new AbortController();
  const progress = [];
  const onProgress = (step) => (abort ? controller.abort() : progress.push(step));
  try {
    const egy = await load({ ...OPTIONS, signal: controller.signal, onProgress });
    return { key: (await egy.disambiguate('مابيحبهاش')).tokens[0].key, progress };
  } catch ({ name, message }) {
    return { error: { name, message }, progress };
  }
}

Object.assign(window, { attempt, firstKey, summarize, summarizeInWorker });
