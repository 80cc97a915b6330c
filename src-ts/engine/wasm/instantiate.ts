import type { CurveParameters, PairingEngine } from '../engine.ts';
import { Core } from './core.ts';
import { createWasmEngine } from './engine.ts';

function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Starts the core from its embedded binary, or from a module that the host has compiled. */
export async function instantiate(
  parameters: CurveParameters,
  source: string | WebAssembly.Module,
): Promise<PairingEngine> {
  if (typeof WebAssembly === 'undefined') throw new Error('WebAssembly is not available here');
  const module =
    typeof source === 'string' ? await WebAssembly.compile(decodeBase64(source)) : source;
  const instance = await WebAssembly.instantiate(module);
  if (!('miller_loop' in instance.exports)) throw new Error('it is not a pairlight core');
  return createWasmEngine(new Core(instance), parameters);
}
