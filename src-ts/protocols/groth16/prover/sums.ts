/** The long part of a proof: the quotient's values, and the four sums over the key's points. */
import { inSlices, type JobOptions } from '../../../api/jobs.ts';
import type { G1Point, G2Point, PairingCurve, PointGroupName } from '../../../api/types.ts';
import type { PointOf, ScalarVector, Vectors } from '../../../api/vectors/types.ts';
import { PairlightError } from '../../../errors.ts';
import type { ProvingKey, Query } from './proving-key.ts';
import { badFile } from './sections.ts';
import { type Progress, trackProgress, type Workers } from './workers.ts';
import { ZKEY } from './zkey-layout.ts';

/** snarkjs takes its roots of unity from 5 on both curves. */
const ROOTS = { generator: 5n };

/** Rough costs of one item of each step, so that progress grows evenly with time. */
const WEIGHTS = { matrixChunk: 0, transform: 1, G1: 16, G2: 48 };
const TRANSFORMS = 6;

export interface ProverContext {
  readonly curve: PairingCurve;
  readonly vectors: Vectors;
  readonly workers: Workers;
  readonly key: ProvingKey;
}

/** The sums over the key's points, before they are blinded. */
export interface Sums {
  readonly A: G1Point;
  readonly B1: G1Point;
  readonly B2: G2Point;
  readonly C: G1Point;
}

/** Multiplies the left and right matrices by the witness. */
async function rowValues(
  { curve, vectors, key: { matrices, rowCount } }: ProverContext,
  witness: ScalarVector,
  progress: Progress,
): Promise<[ScalarVector, ScalarVector]> {
  // The file's factor of 2^512 comes out of the witness, which is shorter than the list of entries.
  const scaled = witness.scale(curve.Fr.from(1n << 512n).inv());
  let sums = vectors.scalars.zeros(2 * rowCount);
  function run(chunk: number): void {
    const { values, rows, variables } = matrices[chunk];
    sums = sums.add(values.mul(scaled.gather(variables)).scatter(rows, 2 * rowCount));
  }
  await inSlices({ length: matrices.length, slice: 1, run }, progress.step(WEIGHTS.matrixChunk));
  return [sums.slice(0, rowCount), sums.slice(rowCount)];
}

/**
 * The values of a·b − c at the odd powers of a 2n-th root of unity. At the even powers, which are
 * the rows, it is zero. H holds the Lagrange polynomials of the odd powers, so no division by
 * Xⁿ − 1 is needed. The file has no third matrix: c is taken to be a·b on the rows, which is why a
 * wrong witness shows only in the proof.
 */
async function quotientValues(
  context: ProverContext,
  witness: ScalarVector,
  progress: Progress,
): Promise<ScalarVector> {
  const { vectors, workers, key } = context;
  const shift = vectors.rootOfUnity(2 * key.rowCount, ROOTS);
  const root = shift.mul(shift);
  async function onOddPowers(values: ScalarVector): Promise<ScalarVector> {
    const coefficients = await workers.intt(values, { root, ...progress.step(WEIGHTS.transform) });
    return workers.ntt(coefficients, { root, shift, ...progress.step(WEIGHTS.transform) });
  }
  const [left, right] = await rowValues(context, witness, progress);
  const [a, b, c] = await Promise.all([left, right, left.mul(right)].map(onOddPowers));
  return a.mul(b).sub(c);
}

export async function computeSums(
  context: ProverContext,
  witness: ScalarVector,
  options: JobOptions,
): Promise<Sums> {
  const { workers, key } = context;
  const total = [key.A, key.B1, key.B2, key.C].reduce(
    (units, { points }) => units + WEIGHTS[points.group] * points.length,
    WEIGHTS.transform * TRANSFORMS * key.rowCount,
  );
  const progress = trackProgress(total, options);
  const sum = async <G extends PointGroupName>(
    { points, indices }: Query<G>,
    scalars: ScalarVector,
  ): Promise<PointOf<string, G>> =>
    workers.msmVartime(points, scalars.gather(indices), progress.step(WEIGHTS[points.group]));

  try {
    // All start at once, so that the workers are busy while this thread applies the matrices.
    const [B2, A, B1, C] = await Promise.all([
      sum(key.B2, witness),
      sum(key.A, witness),
      sum(key.B1, witness),
      quotientValues(context, witness, progress).then((quotient) =>
        sum(key.C, witness.concat(quotient)),
      ),
    ]);
    return { A, B1, B2, C };
  } catch (error) {
    if (!(error instanceof PairlightError) || error.code !== 'not-in-subgroup') throw error;
    throw badFile(ZKEY, 'is damaged or forged: it has a point outside the prime-order subgroup');
  } finally {
    progress.end();
  }
}
