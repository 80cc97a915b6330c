/** Every check that needs the C toolchain, by name. A check fails by throwing. */
import { pairingCurves } from '../../src-ts/codegen/curves/index.ts';
import { checkBinaries } from '../binaries.ts';
import { classicChecks } from './classic.ts';
import { checkConstantTime, checkTracer } from './constant-time.ts';
import { checkCortexM33 } from './cortex-m33.ts';
import { modularChecks } from './modular.ts';
import { checkBounds, fuzz } from './native.ts';
import { checkFormat, lint } from './style.ts';
import { vectorChecks } from './vectors.ts';
import { cores } from '../cores.ts';

export const checks = new Map<string, () => unknown>();
for (const [index, { name }] of pairingCurves.entries()) {
  // The SIMD-specific code is the same for all curves, so alternating builds lints both variants.
  const linted = index % 2 === 0 ? '.simd.wasm' : '.wasm';
  checks
    .set(`bounds under gcc: ${name}`, () => checkBounds('tests/core/checked.c', name, 'gcc'))
    .set(`bounds under clang: ${name}`, () => checkBounds('tests/core/checked.c', name, 'clang'))
    .set(`fuzz: ${name}`, () => fuzz('tests/core/fuzz.c', name, '-runs=1500', '-seed=1'))
    .set(`lint: ${name}`, () => lint(['src-c/core.c', 'tests/core/probe.c'], name, linted))
    .set(`constant time: ${name}`, () => checkConstantTime(name, '.wasm'))
    .set(`constant time with SIMD: ${name}`, () => checkConstantTime(name, '.simd.wasm'));
}
for (const [name, check] of [...vectorChecks, ...modularChecks, ...classicChecks])
  checks.set(name, check);
for (const core of cores) checks.set(`binaries: ${core.name}`, () => checkBinaries(core));
checks
  .set('bounds when compact', () =>
    checkBounds('tests/core/checked.c', 'bn254-nogami', 'clang', '-DPAIRLIGHT_COMPACT'),
  )
  .set('constant time: planted leaks', checkTracer)
  .set('Cortex-M33', checkCortexM33)
  .set('format', checkFormat);
