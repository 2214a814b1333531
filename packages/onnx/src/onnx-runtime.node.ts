import { runInThisContext } from 'node:vm';
import { isMainThread } from 'node:worker_threads';
import { checkOptions, LahjaError, toUrl } from '@lahja/core';
import type * as Ort from 'onnxruntime-web';
import type { Runtime, RuntimeName, RuntimeOptions } from './runtime';

/** Node's own globals. Under jest this file sees a sandbox's, which has other typed arrays and a copy of `process`. */
const realm = runInThisContext('globalThis') as typeof globalThis;

/** Loads the native build if it is installed, else the WebAssembly one. `LAHJA_RUNTIME` chooses where the caller does not. */
export async function openRuntime({ runtime }: RuntimeOptions): Promise<Runtime> {
  const wanted = runtime ?? (process.env.LAHJA_RUNTIME || undefined);
  checkOptions({ runtime: wanted }, { runtime: ['native', 'wasm'] });
  if (wanted !== 'wasm') {
    try {
      return toRuntime('native', await openNative());
    } catch (cause) {
      const remedy = 'Install onnxruntime-node, or use the runtime "wasm".';
      const message = `The native runtime did not load. ${remedy} The cause: ${(cause as Error).message}`;
      if (wanted === 'native') throw new LahjaError('bad-option', message, { cause });
    }
  }
  const ort = await installed('onnxruntime-web').catch(openBundled);
  ort.env.wasm.numThreads ??= 1;
  return toRuntime('wasm', ort);
}

/** The native build sends telemetry unless the process's environment forbids it, which only the main thread can change. */
function openNative(): Promise<typeof Ort> {
  if (isMainThread) realm.process.env.ORT_DISABLE_TELEMETRY = '1';
  else if (realm.process.env.ORT_DISABLE_TELEMETRY !== '1') {
    throw new Error('a worker cannot turn its telemetry off. Set ORT_DISABLE_TELEMETRY=1 before starting the worker.');
  }
  return installed('onnxruntime-node');
}

/** Loads with Node's own `require`: a bundler fails on an optional package, and jest refuses the runtime's import(). */
async function installed(name: string): Promise<typeof Ort> {
  const { createRequire } = realm.process.getBuiltinModule?.('module') ?? (await import('node:module'));
  return createRequire(import.meta.url)(name) as typeof Ort;
}

/** For a server's bundle that was deployed without node_modules. The bundler has resolved these names. */
async function openBundled(): Promise<typeof Ort> {
  const ort = await import('onnxruntime-web');
  ort.env.wasm.wasmPaths ??= {
    mjs: toUrl(new URL('onnxruntime-web/ort-wasm-simd-threaded.mjs', import.meta.url)).href,
    wasm: toUrl(new URL('onnxruntime-web/ort-wasm-simd-threaded.wasm', import.meta.url)).href,
  };
  return ort;
}

function toRuntime(name: RuntimeName, { InferenceSession, Tensor }: typeof Ort): Runtime {
  return { name, InferenceSession, Tensor, realm };
}
