/** Splits a master secret key into shares, and lets each authority check the share that it gets. */
import { requireInteger } from '../../api/arguments.ts';
import { equalBytes } from '../../api/bytes.ts';
import { MAX_AUTHORITIES } from '../../api/limits.ts';
import type { Scalar } from '../../api/types.ts';
import { join } from '../shared/parts.ts';
import { lagrangeWeights, readQuorum, splitSecret } from '../shared/shamir.ts';
import { type Context } from './context.ts';
import type { SharedMasterKey } from './types.ts';

const range = (start: number, end: number): number[] =>
  Array.from({ length: end - start }, (_, i) => start + i);

export function deal<C extends string>(
  context: Context<C>,
  secret: Scalar<C>,
  quorum: unknown,
): SharedMasterKey {
  const { threshold, count } = readQuorum(quorum);
  const values = splitSecret(context.hashes, secret, { threshold, count });
  const points = values.map((value) => context.curve.G2.generator.mul(value).toBytes());
  const [encodedP] = points;
  return {
    masterPublicKey: context.masterPublicKeys.write({ P: encodedP }),
    publicShares: context.publicShares.write({
      threshold: Uint8Array.of(threshold),
      points: join(points),
    }),
    shares: range(1, count + 1).map((index) =>
      context.shares.write({ index: Uint8Array.of(index), s: values[index], encodedP }),
    ),
  };
}

/**
 * Checks two things. The share sᵢ must match its public share, sᵢ·Q. That public share must also
 * lie on the polynomial through the first `threshold` public points, which start with the master
 * public key. If every authority's check passes, all shares lie on one polynomial, so any quorum
 * gives the same key.
 */
export function verifyShare<C extends string>(
  context: Context<C>,
  publicShares: unknown,
  share: unknown,
  wanted: unknown,
): boolean {
  const { Fr, G2 } = context.curve;
  const known = context.readPublicShares(publicShares);
  const { index, s, encodedP } = context.shares.read(share);
  if (wanted !== undefined && requireInteger(wanted, 'The index', 1, MAX_AUTHORITIES) !== index)
    return false;
  if (index > known.count || !equalBytes(encodedP, known.encodedP)) return false;

  const first = range(0, known.threshold);
  const expected = G2.msmVartime(
    first.map((i) => known.pointAt(i)),
    lagrangeWeights(Fr, first, index),
  );
  return expected.equals(known.pointAt(index)) && expected.equals(G2.generator.mul(s));
}
