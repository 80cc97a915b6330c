/** A blob as a polynomial: its values at the 4096th roots of unity, in bit-reversed order. */
import type { PairingCurve, Scalar } from '../../api/types.ts';
import type { ScalarVector, Vectors } from '../../api/vectors/types.ts';
import { unlessMalformed } from '../shared/malformed.ts';
import { BLOB_SCALARS } from './sizes.ts';
import { notScalars } from './values.ts';

/** Decodes the scalars of a blob, in the order that they have there. */
export function decodeBlob({ scalars }: Vectors, bytes: Uint8Array, role: string): ScalarVector {
  const values = unlessMalformed(() => scalars.fromBytes(bytes));
  if (!values) throw notScalars(role);
  return values;
}

export interface Polynomials {
  evaluate(values: ScalarVector, z: Scalar): Scalar;
  /** y = f(z), and the values of the quotient (f − y)/(X − z). */
  open(values: ScalarVector, z: Scalar): { y: Scalar; quotient: ScalarVector };
}

export function createPolynomials({ Fr }: PairingCurve, vectors: Vectors): Polynomials {
  const { scalars } = vectors;
  const root = vectors.rootOfUnity(BLOB_SCALARS);
  const roots = scalars.powers(root, BLOB_SCALARS).bitReverse();
  const length = BigInt(BLOB_SCALARS);

  /**
   * The index of z among the roots, or undefined. Each root is the product of the roots at the set
   * bits of its index, and the root at 2^k has order 2^(k + 1). So the bits are found from the top.
   */
  function indexOfRoot(z: Scalar): number | undefined {
    if (!z.pow(length).equals(1n)) return undefined;
    let index = 0;
    for (let bit = BLOB_SCALARS / 2; bit >= 1; bit /= 2) {
      const rest = z.div(roots.at(index));
      if (!rest.pow(BigInt(bit)).equals(1n)) index += bit;
    }
    return index;
  }

  /** The barycentric formula: f(z) = (1 − zⁿ)/n · Σ f(x)·x/(x − z). `inverses` holds 1/(x − z). */
  const interpolate = (values: ScalarVector, z: Scalar, inverses: ScalarVector): Scalar =>
    values
      .mul(roots)
      .dot(inverses)
      .mul(Fr.from(1n).sub(z.pow(length)).div(length));

  /**
   * At x = z the quotient's formula is 0/0. The quotient has degree below n − 1, so Σ q(x)·x is 0,
   * and that gives the missing value.
   */
  function openAtRoot(values: ScalarVector, index: number): ReturnType<Polynomials['open']> {
    const [z, y] = [roots.at(index), values.at(index)];
    const unit = scalars([1n]).scatter([index], BLOB_SCALARS);
    const others = values.sub(y).mul(roots.sub(z).add(unit).invertAll());
    return { y, quotient: others.sub(unit.scale(others.dot(roots).div(z))) };
  }

  return {
    evaluate(values, z) {
      const index = indexOfRoot(z);
      if (index !== undefined) return values.at(index);
      return interpolate(values, z, roots.sub(z).invertAll());
    },
    open(values, z) {
      const index = indexOfRoot(z);
      if (index !== undefined) return openAtRoot(values, index);
      const inverses = roots.sub(z).invertAll();
      const y = interpolate(values, z, inverses);
      return { y, quotient: values.sub(y).mul(inverses) };
    },
  };
}
