import { summarize } from '../node/summarize.mjs';

summarize().then(postMessage);
