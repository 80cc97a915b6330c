/** Shamir's sharing: share i is a polynomial's value at i, and the secret its value at zero. */
import type { Scalar, ScalarField } from '../../api/types.ts';

/** `coefficients` run from degree 0 up. */
export function evaluate<C extends string>(
  coefficients: readonly Scalar<C>[],
  at: number,
): Scalar<C> {
  return coefficients.reduceRight((value, coefficient) => value.mul(BigInt(at)).add(coefficient));
}

/** The weights that take the values at distinct, public `indices` to the value at `at`. */
export function lagrangeWeights<C extends string>(
  Fr: ScalarField<C>,
  indices: readonly number[],
  at = 0,
): Scalar<C>[] {
  return indices.map((i) => {
    const others = indices.filter((j) => j !== i);
    const product = (from: number): bigint =>
      others.reduce((result, j) => result * BigInt(from - j), 1n);
    return Fr.from(product(i)).inv().mul(product(at));
  });
}
