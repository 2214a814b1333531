import { Worker } from 'node:worker_threads';
import type { Answerer } from './answerer';
import type { Batch } from './lines';
import { fromFailure, type Assignment, type Readiness, type Reply } from './worker-messages';

/** Output is written in order, so a thread needs some batches in hand to keep working while another is slow. */
const BATCHES_EACH = 4;

class Thread {
  /** The messages that it owes, oldest first. */
  readonly owed: { resolve(message: unknown): void; reject(error: Error): void }[] = [];
  readonly ready = this.nextMessage<Readiness>();
  private readonly worker: Worker;
  private readonly ended: Promise<void>;
  private death: Error | undefined;

  constructor(program: URL, workerData: Assignment) {
    this.worker = new Worker(program, { workerData });
    this.worker.on('message', (message) => this.owed.shift()!.resolve(message));
    this.worker.on('error', (error: Error) => (this.death = error));
    this.ended = new Promise((resolve) =>
      this.worker.on('exit', (code) => {
        this.death ??= new Error(`A worker thread ended with the code ${code}.`);
        for (const { reject } of this.owed.splice(0)) reject(this.death);
        resolve();
      }),
    );
  }

  ask(batch: Batch): Promise<Reply> {
    if (this.death !== undefined) return Promise.reject(this.death);
    this.worker.postMessage(batch);
    return this.nextMessage();
  }

  /** Lets it finish what it has: terminating a thread during native inference aborts the process. */
  close(): Promise<void> {
    this.worker.postMessage(null);
    return this.ended;
  }

  private nextMessage<Message>(): Promise<Message> {
    return new Promise((resolve, reject) => this.owed.push({ resolve, reject }));
  }
}

/** Starts threads that each load the data, and gives every batch to the least busy. */
export async function poolAnswerer(count: number, program: URL, assignment: Assignment): Promise<Answerer> {
  const threads = Array.from({ length: count }, () => new Thread(program, assignment));
  const close = async (): Promise<void> => void (await Promise.all(threads.map((thread) => thread.close())));
  try {
    const readiness = await Promise.all(threads.map((thread) => thread.ready));
    for (const { failure } of readiness) if (failure !== undefined) throw fromFailure(failure);
    return {
      header: readiness[0].header,
      capacity: count * BATCHES_EACH,
      async answer(batch) {
        const idlest = threads.reduce((best, thread) => (thread.owed.length < best.owed.length ? thread : best));
        const { lines, output, failure } = await idlest.ask(batch);
        return { lines, output, error: failure && fromFailure(failure) };
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
