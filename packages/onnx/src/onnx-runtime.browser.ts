import { LahjaError } from '@lahja/core';
import type { Runtime, RuntimeOptions } from './runtime';

/** Loads the WebAssembly build, from the page's own files. */
export async function openRuntime({ runtime, wasmUrl }: RuntimeOptions): Promise<Runtime> {
  if (runtime === 'native') throw new LahjaError('bad-option', 'The native runtime needs Node. Use "wasm".');
  const { env, InferenceSession, Tensor } = await import('onnxruntime-web/wasm');
  // Threads need a cross-origin isolated page, and networks this small gain nothing from them.
  env.wasm.numThreads ??= 1;
  if (wasmUrl !== undefined) env.wasm.wasmPaths = { wasm: wasmUrl };
  return { name: 'wasm', InferenceSession, Tensor, realm: globalThis };
}
