import { summarize } from './summarize.mjs';

console.log(await summarize());
