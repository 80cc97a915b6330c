/** For the tests of `load`, which each need a library that has loaded nothing. */
import { readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';

export const EMPTY_MODULE = Uint8Array.of(0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** `name` is a curve's, with `.simd` after it for that build. */
export const binaryOf = (name) => readFileSync(new URL(`../../wasm/${name}.wasm`, import.meta.url));

/** A second copy of the library, and the checks for its own error class. */
export async function freshLibrary(name) {
  vi.resetModules();
  return {
    ...(await import(/* @vite-ignore */ `../../src-ts/curves/${name}.ts`)),
    ...(await import('./refusal.ts')),
  };
}

export const rejectionOf = (promise) =>
  promise.then(
    () => expect.fail('It should have been rejected'),
    (error) => error,
  );

export const fingerprint = ({ G1, G2, pairing }) =>
  pairing(G1.generator.mul(5n), G2.generator).toHex();

/** Until the mocks are restored. Returns the error that compiling now gives. */
export function forbidCompiling() {
  const cause = new WebAssembly.CompileError('Refused by the Content Security Policy');
  vi.spyOn(WebAssembly, 'compile').mockRejectedValue(cause);
  return cause;
}
