/** The checks of src-c/modular.c, by name. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Core } from '../../src-ts/engine/wasm/core.ts';
import { createWasmModularEngine } from '../../src-ts/engine/wasm/modular-engine.ts';
import { type Build, languageFlags } from '../compile.ts';
import { inScratch } from '../scratch.ts';
import { root, run } from '../toolchain.ts';
import { distinctTraces, instrument } from '../trace/instrument.ts';
import { awkwardIntegers, modularCalls } from '../trace/modular-calls.ts';
import { fuzz } from './native.ts';
import { lint } from './style.ts';

/** One block of limbs, a prime of RSA-2048, and the most, where columns are relaxed twice. */
const LENGTHS = [3, 128, 512];

/** Every export but the sizes takes a secret: even in variable time, the bases and the modulus. */
function checkConstantTime(build: Build): void {
  const file = `modular${build}`;
  const instance = instrument(readFileSync(join(root, 'wasm', file)));
  const reached = new Set<string | symbol>();
  const exports = new Proxy(
    { ...instance.exports },
    { get: (target, name) => (reached.add(name), target[name as string]) },
  );
  const engine = createWasmModularEngine(new Core({ exports }));

  const operations = LENGTHS.flatMap((length) =>
    Object.entries(modularCalls(engine, length)).map(([name, calls]) => ({ name, length, calls })),
  );
  reached.clear();
  for (const { name, length, calls } of operations) {
    const traces = distinctTraces(instance, calls);
    assert.equal(
      traces,
      1,
      `${file}: the trace of ${name} on ${length} bytes depends on its secrets`,
    );
  }
  const missed = Object.keys(instance.exports).filter(
    (name) =>
      typeof instance.exports[name] === 'function' && !reached.has(name) && !name.endsWith('_size'),
  );
  assert.deepEqual(missed, [], `${file}: these exports are neither traced nor declared public`);

  const seven = Uint8Array.of(7);
  const vartime = awkwardIntegers(3).map(
    (exponent) => () => engine.multiPowVartime([{ base: seven, exponent, window: 2 }], seven),
  );
  assert.ok(distinctTraces(instance, vartime) > 1, 'The tracer missed a variable-time export.');
  console.log(`${file}: one trace for each of ${operations.length} operations and lengths`);
}

/** Under gcc: the fuzzer runs the same identities under clang. */
function checkBounds(): void {
  inScratch((folder) => {
    const program = join(folder, 'checked');
    run(process.env.CC ?? 'gcc', [
      ...languageFlags('modular'),
      ...['-fsanitize=address,undefined', '-fno-sanitize-recover=all', '-O1', '-g1'],
      '-ftrivial-auto-var-init=pattern', // so that reading an unset value traps too
      ...['tests/core/modular_bounds.c', '-o', program],
    ]);
    run(program, []);
  });
}

export function fuzzModular(...options: string[]): void {
  fuzz('tests/core/modular_fuzz.c', 'modular', ...options);
}

export const modularChecks = new Map<string, () => unknown>([
  ['bounds under gcc: modular', checkBounds],
  ['fuzz: modular', () => fuzzModular('-runs=800', '-seed=1')],
  ['lint: modular', () => lint(['src-c/modular.c'], 'modular', '.wasm')],
  ['lint with SIMD: modular', () => lint(['src-c/modular.c'], 'modular', '.simd.wasm')],
  ['constant time: modular', () => checkConstantTime('.wasm')],
  ['constant time with SIMD: modular', () => checkConstantTime('.simd.wasm')],
]);
