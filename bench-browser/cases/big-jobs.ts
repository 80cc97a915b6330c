/**
 * Benchmark cases for large jobs, at sizes that a phone can repeat: vectors, and a pool with a
 * worker for every core. bench-browser/big-jobs times larger ones against other libraries.
 */
import type { G1Point, PairingCurve } from 'pairlight';
import type { Pool } from 'pairlight/pool';
import type { PointVector, ScalarVector, VectorCurveName, Vectors } from 'pairlight/vectors';
import type { CurveName } from '../libraries/library.ts';
import { batch, signedBy, SIGNERS } from './bls.ts';
import { type Case, cycle, oneCurveCase, protocolCase, type Task } from './case.ts';
import { integers } from './inputs.ts';

const LENGTH = 4096;
const SHOWN = LENGTH.toLocaleString('en');

const hasVectors = (name: CurveName): boolean => name === 'bls12-381' || name === 'bn254';

/** Drops the curve's name from the type, as the cases are written once for both curves. */
export async function vectorsOf(curve: PairingCurve): Promise<Vectors> {
  const { loadVectors } = await import('pairlight/vectors');
  return (await loadVectors(curve as PairingCurve<VectorCurveName>)) as Vectors;
}

/** Distinct points with known logarithms: those of the first n points, plus a new one, give 2n. */
export function knownPoints<G extends 'G1' | 'G2'>(
  curve: PairingCurve,
  { points, scalars }: Vectors,
  group: G,
  length: number,
): { bases: PointVector<string, G>; logarithms: ScalarVector } {
  const { generator } = curve[group];
  const single = (k: bigint): PointVector<string, G> => points(group, [generator.mul(k) as never]);
  const [first, ...offsets] = integers(curve.Fr.order, 'logarithm', 1 + Math.log2(length));
  let [bases, logarithms] = [single(first), scalars([first])];
  for (const offset of offsets) {
    bases = bases.concat(bases.add(single(offset).gather(new Uint32Array(bases.length))));
    logarithms = logarithms.concat(logarithms.add(offset));
  }
  return { bases, logarithms };
}

/** The powers of a pseudorandom scalar, which are as good as random for timing. */
export const spreadScalars = (
  { Fr }: PairingCurve,
  { scalars }: Vectors,
  length: number,
): ScalarVector => scalars.powers(integers(Fr.order, 'base', 1)[0], length + 1).slice(1);

export function vectorCase(
  id: string,
  title: string,
  plan: (curve: PairingCurve, vectors: Vectors) => Task | Promise<Task>,
): Case {
  const subject = protocolCase(id, title, async (curve) => plan(curve, await vectorsOf(curve)));
  return {
    ...subject,
    skip: (name) => (hasVectors(name) ? undefined : 'vectors need bls12-381 or bn254'),
  };
}

let sharedPool: Promise<Pool> | undefined;

/** Throws if workers do not start, as a figure for one thread would pass for a figure for all. */
export async function allCores(): Promise<Pool> {
  const pool = await (sharedPool ??= import('pairlight/pool').then(({ createPool }) =>
    createPool(),
  ));
  if (pool.fallbackReason !== undefined) throw new Error(pool.fallbackReason);
  return pool;
}

type Summer = (scalars: ScalarVector) => G1Point | Promise<G1Point>;

const sumCase = (
  id: string,
  ending: string,
  prepare: (bases: PointVector<string, 'G1'>) => Summer | Promise<Summer>,
): Case =>
  vectorCase(
    id,
    `G1 multi-multiplication of a vector of ${SHOWN}${ending}`,
    async (curve, vectors) => {
      const { bases, logarithms } = knownPoints(curve, vectors, 'G1', LENGTH);
      const [factors, sum] = [spreadScalars(curve, vectors, LENGTH), await prepare(bases)];
      const expected = curve.G1.generator.mul(logarithms.dot(factors));
      return {
        run: () => sum(factors),
        answer: async () => String((await sum(factors)).equals(expected)),
      };
    },
  );

const product = protocolCase('fr-mul', 'Product of two scalars', ({ Fr }) => {
  const inputs = integers(Fr.order, 'factor').map((k) => ({ k, scalar: Fr.from(k) }));
  return cycle(
    inputs,
    ({ scalar }) => scalar.mul(inputs[0].scalar),
    (result, { k }) => result.equals(k * inputs[0].k),
  );
});

const ntt = vectorCase('vector-ntt', `NTT of ${SHOWN} scalars`, (curve, vectors) =>
  cycle(
    [spreadScalars(curve, vectors, LENGTH)],
    (coefficients) => coefficients.ntt(),
    (values, coefficients) =>
      values.at(1).equals(coefficients.evaluate(vectors.rootOfUnity(LENGTH))),
  ),
);

const decode = vectorCase('vector-decode', `Read ${SHOWN} trusted G1 points`, (curve, vectors) => {
  const [{ bases }, format] = [knownPoints(curve, vectors, 'G1', LENGTH), { compressed: false }];
  return cycle(
    [bases.toBytes(format)],
    (bytes) => vectors.points.fromTrustedBytes('G1', bytes, format),
    (read) => read.equals(bases),
  );
});

const msm = sumCase('vector-msm', '', (bases) => (factors) => bases.msmVartime(factors));

const msmByTable = sumCase('vector-msm-fixed', ', fixed bases', (bases) => {
  const table = bases.precompute();
  return (factors) => table.msmVartime(factors);
});

const msmOnPool = sumCase('vector-msm-pool', ', on all cores', async (bases) => {
  const pool = await allCores();
  return (factors) => pool.msmVartime(bases, factors);
});

const POOLED_SIGNERS = 2 * SIGNERS;

const batchOnPool = oneCurveCase(
  "Ethereum's BLS",
  'bls-batch-pool',
  `BLS verify, one signature in a batch of ${POOLED_SIGNERS}, on all cores`,
  async (curve) => {
    const scheme = (await import('pairlight/bls')).bls(curve);
    const [items, pool] = [signedBy(scheme, POOLED_SIGNERS), await allCores()];
    const run = (): Promise<boolean> => scheme.verifyBatchAsync(items, { pool });
    return { run, answer: async () => String(await run()) };
  },
);

/** The cases that run on the core of vectors, which is a module apart from the curve's. */
export const VECTOR_CASES: readonly Case[] = [
  ntt,
  decode,
  msm,
  { ...msmByTable, baseline: msm },
  { ...msmOnPool, baseline: msm },
];

export const BIG_JOB_CASES: readonly Case[] = [
  product,
  ...VECTOR_CASES,
  { ...batchOnPool, baseline: batch, itemsPerCall: POOLED_SIGNERS },
];
