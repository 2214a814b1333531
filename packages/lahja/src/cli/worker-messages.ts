import { LahjaError, type ErrorCode } from '@lahja/core';
import type { Answers } from './answerer';
import type { FlagValues } from './command';

/** What a worker thread is started with. It is then sent batches, and `null` after the last. */
export interface Assignment {
  command: string;
  flags: FlagValues;
}

/** An error on its way between threads, where its class and code would be lost. */
export interface Failure {
  code?: ErrorCode;
  message: string;
  stack?: string;
}

/** A worker's first message, once it has loaded or failed to. */
export interface Readiness {
  header: string;
  failure?: Failure;
}

/** Each later message. */
export interface Reply extends Omit<Answers, 'error'> {
  failure?: Failure;
}

export function toFailure(error: Error): Failure {
  return { code: error instanceof LahjaError ? error.code : undefined, message: error.message, stack: error.stack };
}

export function fromFailure({ code, message, stack }: Failure): Error {
  return code === undefined ? Object.assign(new Error(message), { stack }) : new LahjaError(code, message);
}
