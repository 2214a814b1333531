import { wrap, type Remote } from 'comlink';
import type { Service } from './worker/service';

/** A Web Worker that runs Lahja. It starts on the first call, and again after it was stopped or has failed. */
export class Thread {
  private running?: { worker: Worker; service: Remote<Service>; ended: AbortController };

  call<Result>(ask: (service: Remote<Service>) => Promise<Result>): Promise<Result> {
    const { service, ended } = (this.running ??= this.start());
    return new Promise((resolve, reject) => {
      const onEnd = (): void => reject(ended.signal.reason);
      ended.signal.addEventListener('abort', onEnd);
      ask(service)
        .then(resolve, reject)
        .finally(() => ended.signal.removeEventListener('abort', onEnd));
    });
  }

  stop(reason?: Error): void {
    this.running?.worker.terminate();
    this.running?.ended.abort(reason);
    this.running = undefined;
  }

  private start(): NonNullable<Thread['running']> {
    const worker = new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', ({ message = 'its script did not load' }) =>
      this.stop(new Error(`The page's worker stopped: ${message}.`)),
    );
    return { worker, service: wrap<Service>(worker), ended: new AbortController() };
  }
}
