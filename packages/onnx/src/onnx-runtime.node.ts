import { runInThisContext } from 'node:vm';
import { isMainThread } from 'node:worker_threads';
import { checkOptions, LahjaError } from '@lahja/core';
import type { Runtime, RuntimeOptions } from './runtime';

/**
 * Node's own globals. A test runner such as Jest gives code a sandbox with other typed arrays, which ONNX Runtime
 * rejects, and with a copy of the environment, which cannot turn telemetry off.
 */
const realm = runInThisContext('globalThis') as typeof globalThis;

/** In a sandbox, loads a build outside it. Elsewhere, uses an import that bundlers can follow. */
async function importBuild<Build>(name: string, usually: () => Promise<Build>): Promise<Build> {
  if (realm === globalThis) return usually();
  return realm.process.getBuiltinModule('node:module').createRequire(import.meta.url)(name) as Build;
}

/** Loads the native build if it is installed, else the WebAssembly one. `LAHJA_RUNTIME` chooses where the caller does not. */
export async function openRuntime({ runtime }: RuntimeOptions): Promise<Runtime> {
  const wanted = runtime ?? (process.env.LAHJA_RUNTIME || undefined);
  checkOptions({ runtime: wanted }, { runtime: ['native', 'wasm'] });
  if (wanted !== 'wasm') {
    try {
      return await openNative();
    } catch (cause) {
      const remedy = 'Install onnxruntime-node, or use the runtime "wasm".';
      const message = `The native runtime did not load. ${remedy} The cause: ${(cause as Error).message}`;
      if (wanted === 'native') throw new LahjaError('bad-option', message, { cause });
    }
  }
  const { env, InferenceSession, Tensor } = await importBuild('onnxruntime-web', () => import('onnxruntime-web'));
  env.wasm.numThreads ??= 1;
  return { name: 'wasm', InferenceSession, Tensor, realm };
}

/** The native build sends telemetry unless the process's environment forbids it, which only the main thread can change. */
async function openNative(): Promise<Runtime> {
  const { env } = realm.process;
  if (isMainThread) env.ORT_DISABLE_TELEMETRY = '1';
  else if (env.ORT_DISABLE_TELEMETRY !== '1') {
    throw new Error('a worker cannot turn its telemetry off. Set ORT_DISABLE_TELEMETRY=1 before starting the worker.');
  }
  const { InferenceSession, Tensor } = await importBuild('onnxruntime-node', () => import('onnxruntime-node'));
  return { name: 'native', InferenceSession, Tensor, realm };
}
