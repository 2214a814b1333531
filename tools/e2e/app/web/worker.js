import { summarize } from '../node/summarize.mjs';

summarize().catch(String).then(postMessage);
