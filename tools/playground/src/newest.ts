/** Of a series of tasks, only the newest may show its result or its failure. */
export class Newest {
  private controller = new AbortController();

  /** Puts the running task out of date. */
  cancel(): void {
    this.controller.abort();
  }

  /** The task awaits through `current`, which ends it there if a newer one has begun. */
  async run(
    task: (current: <Value>(promise: Promise<Value>) => Promise<Value>, signal: AbortSignal) => Promise<void>,
    onFailure: (message: string) => void,
  ): Promise<void> {
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    try {
      await task((promise) => promise.finally(() => signal.throwIfAborted()), signal);
    } catch (error) {
      if (!signal.aborted) onFailure(error instanceof Error ? error.message : String(error));
    }
  }
}
