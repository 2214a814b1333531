import type { InferenceSession, Tensor } from 'onnxruntime-web';

export type RuntimeName = 'native' | 'wasm';

export interface RuntimeOptions {
  /** By default native where onnxruntime-node is installed, else WebAssembly. */
  runtime?: RuntimeName;
  /** Where a page serves ONNX Runtime's `ort-wasm-simd-threaded.wasm`, if not beside the script that imports it. */
  wasmUrl?: string | URL;
}

/** One of ONNX Runtime's two builds. */
export interface Runtime {
  name: RuntimeName;
  InferenceSession: typeof InferenceSession;
  Tensor: typeof Tensor;
  /** The typed arrays that it accepts. */
  realm: Pick<typeof globalThis, 'Uint8Array' | 'Int32Array' | 'Float32Array'>;
}
