/** Checks that each committed binary leaves one trace, whatever secrets it is given. */
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bigIntToBytes } from '../../src-ts/api/bytes.ts';
import type { CurveDefinition } from '../../src-ts/api/load.ts';
import type { CurveParameters, GroupEngine, PairingEngine } from '../../src-ts/engine/engine.ts';
import { Core } from '../../src-ts/engine/wasm/core.ts';
import { createWasmEngine } from '../../src-ts/engine/wasm/engine.ts';
import { compile } from '../compile.ts';
import { root } from '../toolchain.ts';
import { distinctTraces, instrument } from './instrument.ts';

/** The exports that take no secret. Every other one must be reached by `secretCalls`. */
const PUBLIC_EXPORTS = /_(size|vartime|identity|generator)$/;

/** Makes a call from the index of a secret. Only the call itself is traced. */
type Calls = Record<string, (i: number) => () => unknown>;

const noise = (seed: number, length: number): Uint8Array =>
  createHash('shake256', { outputLength: length }).update(String(seed)).digest();

/** Zeros, then ones, then noise. */
const awkwardBytes = (i: number, length: number): Uint8Array =>
  i < 2 ? new Uint8Array(length).fill(-i) : noise(i, length);

function awkwardScalars({ order, scalarBytes }: CurveParameters): Uint8Array[] {
  const random = [1, 2, 3].map((seed) =>
    BigInt(`0x${Buffer.from(noise(seed, 64)).toString('hex')}`),
  );
  const values = [0n, 1n, 2n, order - 1n, order / 2n, 1n << 64n, (1n << 128n) - 1n, ...random];
  return values.map((value) => bigIntToBytes(value % order, scalarBytes));
}

function secretCalls(
  engine: PairingEngine,
  parameters: CurveParameters,
  scalars: Uint8Array[],
): Calls {
  const { fr, g1, g2, gt } = engine;
  const { fieldBytes, fieldHashBytes, scalarBytes, scalarHashBytes } = parameters;
  /** A second secret, which is the first, or its negative, for some i. */
  const other = (i: number): number => (i * 3) % scalars.length;
  const multiples = (group: GroupEngine, base: unknown): unknown[] =>
    scalars.map((k) => group.msm([base], [k]));
  const [ps, qs] = [g1, g2].map((group) => multiples(group, group.generator()));
  const fs = multiples(gt, engine.pairingProduct([{ p: ps[1], q: qs[1], isPrepared: false }]));

  const calls: Calls = {
    'fr.isReduced': (i) => () => fr.isReduced(awkwardBytes(i, scalarBytes)),
    'fr.reduce': (i) => () => fr.reduce(awkwardBytes(i, scalarHashBytes)),
    'fr.inv': (i) => () => fr.inv(scalars[i]),
    'gt.toBytes': (i) => () => gt.toBytes(fs[i]),
    'gt.fromBytes'(i) {
      const bytes = i % 2 === 0 ? gt.toBytes(fs[i]) : awkwardBytes(i >> 1, 12 * fieldBytes);
      return () => gt.fromBytes(bytes);
    },
    pairing: (i) => () =>
      engine.pairingProduct([
        { p: ps[i], q: qs[other(i + 1)], isPrepared: false },
        { p: ps[other(i)], q: engine.prepare(qs[i]), isPrepared: true },
      ]),
  };
  for (const name of ['add', 'sub', 'mul'] as const) {
    calls[`fr.${name}`] = (i) => () => fr[name](scalars[i], scalars[other(i)]);
  }
  for (const [name, group, elements] of [
    ['g1', g1, ps],
    ['g2', g2, qs],
    ['gt', gt, fs],
  ] as const) {
    calls[`${name}.add`] = (i) => () => group.add(elements[i], elements[other(i)]);
    calls[`${name}.neg`] = (i) => () => group.neg(elements[i]);
    calls[`${name}.equals`] = (i) => () => group.equals(elements[i], elements[other(i)]);
    calls[`${name}.msm`] = (i) => () =>
      group.msm([elements[other(i)], elements[i]], [scalars[i], scalars[other(i)]]);
    calls[`${name}.mulFixed`] = (i) => () =>
      group.mulFixed(group.precompute(elements[other(i + 1)]), scalars[i]);
  }
  for (const [name, group, points, degree] of [
    ['g1', g1, ps, 1],
    ['g2', g2, qs, 2],
  ] as const) {
    /** Valid for most even i, and invalid in some way for the rest. */
    const coordinates = (i: number): Uint8Array =>
      i % 2 === 0
        ? group.toAffine(points[i]).coordinates
        : awkwardBytes(i >> 1, 2 * degree * fieldBytes);
    calls[`${name}.double`] = (i) => () => group.double(points[i]);
    calls[`${name}.toAffine`] = (i) => () => group.toAffine(points[i]);
    calls[`${name}.map`] = (i) => () => group.map(awkwardBytes(i, 2 * degree * fieldHashBytes), 2);
    calls[`${name}.fromAffine`] = (i) => group.fromAffine.bind(group, coordinates(i));
    calls[`${name}.decompress`] = (i) =>
      group.decompress.bind(group, coordinates(i).subarray(0, degree * fieldBytes), (i >> 1) & 1);
  }
  return calls;
}

export async function checkConstantTime(curve: string): Promise<void> {
  const { definition } = (await import(`../../src-ts/curves/generated/${curve}.ts`)) as {
    definition: CurveDefinition<string>;
  };
  const { parameters } = definition;
  const instance = instrument(readFileSync(join(root, `wasm/${curve}.wasm`)));
  const reached = new Set<string | symbol>();
  const exports = new Proxy(
    { ...instance.exports },
    {
      get: (target, name) => (reached.add(name), target[name as string]),
    },
  );
  const engine = createWasmEngine(new Core({ exports }), parameters);
  const scalars = awkwardScalars(parameters);

  const calls = Object.entries(secretCalls(engine, parameters, scalars));
  reached.clear();
  for (const [name, makeCall] of calls) {
    const traces = distinctTraces(
      instance,
      scalars.map((_, i) => makeCall(i)),
    );
    assert.equal(traces, 1, `${curve}: the trace of ${name} depends on its secrets`);
  }
  const missed = Object.keys(instance.exports).filter(
    (name) =>
      typeof instance.exports[name] === 'function' &&
      !reached.has(name) &&
      !PUBLIC_EXPORTS.test(name),
  );
  assert.deepEqual(missed, [], `${curve}: these exports are neither traced nor declared public`);

  const { g1 } = engine;
  const vartime = scalars.map((k) => () => g1.msmVartime([g1.generator()], [k]));
  assert.ok(distinctTraces(instance, vartime) > 1, 'The tracer missed a variable-time export.');
  console.log(
    `${curve}: one trace for each of ${calls.length} operations on ${scalars.length} secrets`,
  );
}

/** The control: each kind of leak, planted and built as the core is, must show. */
export function checkTracer(): void {
  const instance = instrument(compile('tests/core/leaks.c', 'bls12-381'));
  const leaks = Object.entries(instance.exports).filter(([name]) => name.startsWith('leak_'));
  assert.notEqual(leaks.length, 0);
  for (const [name, leak] of leaks) {
    const calls = [1, 2].map((secret) => () => (leak as (secret: number) => number)(secret));
    assert.equal(distinctTraces(instance, calls), 2, `The tracer missed ${name}.`);
  }
}
