import { LahjaError } from '@lahja/core';
import type { InferenceSession, Tensor } from 'onnxruntime-web';
import type { Runtime } from './runtime';

/** An input: its values, and its dimensions if it has several. */
export type Input = [values: Int32Array | Float32Array, dimensions?: number[]];

/** An ONNX graph with one output, running on one thread. */
export class Graph {
  private readonly runtime: Runtime;
  private readonly session: InferenceSession;

  private constructor(runtime: Runtime, session: InferenceSession) {
    this.runtime = runtime;
    this.session = session;
  }

  static async open(runtime: Runtime, bytes: Uint8Array): Promise<Graph> {
    try {
      const view = new runtime.realm.Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
      const session = await runtime.InferenceSession.create(view, {
        // With both builds loaded, either would otherwise run native.
        executionProviders: [runtime.name === 'native' ? 'cpu' : 'wasm'],
        intraOpNumThreads: 1,
        interOpNumThreads: 1,
        // Memory is planned for each shape of input, and hardly two batches have the same.
        enableMemPattern: false,
        logSeverityLevel: 4,
      });
      return new Graph(runtime, session);
    } catch (cause) {
      const { message = String(cause) } = cause as Error;
      const problem = /no available backend/.test(message)
        ? 'ONNX Runtime did not start. In a page, serve ort-wasm-simd-threaded.wasm from onnxruntime-web beside your script.'
        : 'ONNX Runtime cannot open the neural model. Install or train it again.';
      throw new LahjaError('bad-pack', `${problem} The cause: ${message}`, { cause });
    }
  }

  /** Runs the graph on those of the inputs that it takes, which depend on how it was configured. */
  async run(inputs: Record<string, Input>): Promise<Float32Array> {
    const { session, runtime } = this;
    try {
      const feeds = session.inputNames.map((name): [string, Tensor] => {
        const [values, dimensions = [values.length]] = inputs[name];
        const view = new runtime.realm[values[Symbol.toStringTag]](
          values.buffer as ArrayBuffer,
          values.byteOffset,
          values.length,
        );
        return [name, new runtime.Tensor(values instanceof Int32Array ? 'int32' : 'float32', view, dimensions)];
      });
      return (await session.run(Object.fromEntries(feeds)))[session.outputNames[0]].data as Float32Array;
    } catch (cause) {
      const problem = "The neural model's networks do not fit its vocabulary. Install or train it again.";
      throw new LahjaError('bad-pack', `${problem} The cause: ${(cause as Error).message}`, { cause });
    }
  }

  release(): Promise<void> {
    return this.session.release();
  }
}
