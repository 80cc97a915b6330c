import type { CurveParameters, PairingEngine } from '../engine.ts';
import { decodeBinary } from './binary-text.ts';
import { Core } from './core.ts';
import { createWasmEngine } from './engine.ts';

/** Gives nothing if the host lacks an instruction in it, and rejects if it may not compile at all. */
export async function compileEmbedded(text: string): Promise<WebAssembly.Module | undefined> {
  if (typeof WebAssembly === 'undefined') throw new Error('WebAssembly is not available here');
  const bytes = decodeBinary(text);
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    if (WebAssembly.validate(bytes)) throw error;
    return undefined;
  }
}

export async function instantiate(
  parameters: CurveParameters,
  module: WebAssembly.Module,
): Promise<PairingEngine> {
  const instance = await WebAssembly.instantiate(module);
  if (!('miller_loop' in instance.exports)) throw new Error('it is not a pairlight core');
  return createWasmEngine(new Core(instance), parameters);
}
