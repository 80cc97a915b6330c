/**
 * Evaluates a blob in BigInt, for the verifier that loads no vectors. A blob is public.
 *
 * Write f(X) = e(X²) + X·o(X²). Then g = e + z·o has half the degree, and g(z²) = f(z). A blob is
 * in bit-reversed order, so f(x) and f(−x) are neighbours, and they give g(x²):
 *
 *     2·g(x²) = f(x) + f(−x) + (f(x) − f(−x))·z/x
 *
 * Twelve such folds leave 4096·f(z). Nothing is divided by z − x, so z may be any scalar.
 */
import type { PairingCurve } from '../../api/types.ts';
import { BLOB_SCALARS, GENERATOR, SCALAR_BYTES } from './sizes.ts';
import { notScalars } from './values.ts';
import type { BlobEvaluator } from './verify-blobs.ts';

/** 1/x for each pair of neighbours. Each shorter fold uses the start of the same list. */
function inverseRoots({ Fr }: PairingCurve): bigint[] {
  const inverses = [1n];
  for (let order = 4; order <= BLOB_SCALARS; order *= 2) {
    const exponent = -(Fr.order - 1n) / BigInt(order);
    const step = Fr.from(GENERATOR).pow(exponent).toBigInt();
    inverses.push(...inverses.map((inverse) => (inverse * step) % Fr.order));
  }
  return inverses;
}

function readWords(blob: Uint8Array): bigint[] {
  const view = new DataView(blob.buffer, blob.byteOffset, blob.length);
  return Array.from({ length: BLOB_SCALARS }, (_, i) => {
    let word = 0n;
    for (let at = 0; at < SCALAR_BYTES; at += 8) {
      word = (word << 64n) | view.getBigUint64(i * SCALAR_BYTES + at);
    }
    return word;
  });
}

export function createFoldingEvaluator(curve: PairingCurve): BlobEvaluator {
  const { Fr } = curve;
  let inverses: bigint[] | undefined;
  return (blob, z, role) => {
    inverses ??= inverseRoots(curve);
    const values = readWords(blob);
    if (values.some((value) => value >= Fr.order)) throw notScalars(role);
    let point = z.toBigInt();
    for (let pairs = BLOB_SCALARS / 2; pairs >= 1; pairs /= 2) {
      for (let i = 0; i < pairs; i++) {
        const [plus, minus] = [values[2 * i], values[2 * i + 1]];
        values[i] = (plus + minus + (plus - minus) * inverses[i] * point) % Fr.order;
      }
      point = (point * point) % Fr.order;
    }
    return Fr.from(values[0]).div(BigInt(BLOB_SCALARS));
  };
}
