// Runs the job in its argument, and prints the seconds.
import { readFileSync } from 'node:fs';
import { secondsFor, type Job } from './jobs';

const job = JSON.parse(process.argv[2]) as Job;
console.log(await secondsFor(job, readFileSync(job.input, 'utf8')));
