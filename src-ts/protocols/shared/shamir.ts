/**
 * Shamir's secret sharing: share i is a polynomial's value at i, and the secret is its value at 0.
 */
import { requireInteger } from '../../api/arguments.ts';
import { MAX_AUTHORITIES } from '../../api/limits.ts';
import { requireFields, type Unsupported } from '../../api/options.ts';
import type { Scalar, ScalarField } from '../../api/types.ts';
import type { Hashes } from './hashes.ts';
import { hedgedNonces } from './randomness.ts';

interface Quorum {
  readonly threshold: number;
  readonly count: number;
}

export function readQuorum(quorum: unknown, unsupported?: Unsupported): Quorum {
  const fields = requireFields(quorum, 'The quorum', ['threshold', 'count'], {
    seed: 'shares are always random',
    ...unsupported,
  });
  const count = requireInteger(fields.count, '`count`', 2, MAX_AUTHORITIES);
  // The threshold is at least 2, because at 1 every share would equal the secret.
  return { threshold: requireInteger(fields.threshold, '`threshold`', 2, count), count };
}

/** The values of a new random polynomial at 0 to `count`: the secret, and then its shares. */
export function splitSecret<C extends string>(
  hashes: Hashes<C, 'nonce' | 'nonces'>,
  secret: Scalar<C>,
  { threshold, count }: Quorum,
): Scalar<C>[] {
  const inputs = [secret, Uint8Array.of(threshold, count)];
  const coefficients = [secret, ...hedgedNonces(hashes, inputs, threshold - 1)];
  return Array.from({ length: count + 1 }, (_, at) =>
    coefficients.reduceRight((value, coefficient) => value.mul(BigInt(at)).add(coefficient)),
  );
}

/**
 * The Lagrange coefficients λᵢ for which f(at) = Σ λᵢ·f(i), over `indices`. The indices must be
 * distinct, and public because they pass through BigInt.
 */
export function lagrangeWeights<C extends string>(
  Fr: ScalarField<C>,
  indices: readonly (number | bigint)[],
  at = 0,
): Scalar<C>[] {
  const points = indices.map((index) => BigInt(index));
  return points.map((i) => {
    const others = points.filter((j) => j !== i);
    const product = (from: bigint): bigint =>
      others.reduce((result, j) => (result * (from - j)) % Fr.order, 1n);
    return Fr.from(product(i))
      .inv()
      .mul(product(BigInt(at)));
  });
}
