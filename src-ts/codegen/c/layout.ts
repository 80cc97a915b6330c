/** Chooses a field's limbs for the C core, and works out how far its lazy sums may go. */
import { ensure } from '../declaration.ts';
import type { PrimeField } from '../derive/prime-field.ts';
import { abs, bitLength, powerOfTwo, range, signedLimbs, sum } from '../math/integers.ts';
import { foldingRows, friendlyMultiple, PLAIN_STEPS, type Radix } from '../math/montgomery.ts';

export interface Layout extends Radix {
  /** Whether the field has generated kernels, or the loops of multiply.inc.h. */
  readonly isUnrolled: boolean;
  readonly maxMagnitude: number;
  readonly maxWideMagnitude: number;
}

/** The most that either unrolled reduction's unsigned multipliers meet in one column. */
function unrolledWeight(radix: Radix): bigint {
  const rows = foldingRows(radix);
  return [friendlyMultiple(radix), ...range(radix.limbs).map((j) => rows.map((row) => row[j]))]
    .map((factors) => sum(factors.map(abs)))
    .reduce((most, weight) => (weight > most ? weight : most));
}

/** The largest M for which a sum of M products reduces with no overflow, to a size below p. */
function maxWideMagnitude(radix: Radix, isUnrolled: boolean): bigint {
  const { modulus: p, limbs, limbBits: bits } = radix;
  const half = powerOfTwo(bits - 1);
  const topLimb = (p >> BigInt(bits * (limbs - 1))) + 2n;
  const sizes = range(limbs).map((i) => (i === limbs - 1 ? topLimb : half));
  // What reduction adds to a column.
  const multipleOfP = isUnrolled
    ? 2n * half * unrolledWeight(radix) + BigInt(PLAIN_STEPS) * half * half
    : half * sum(signedLimbs(p, limbs, bits).map(abs));
  const carry = powerOfTwo(64 - bits) + half;

  const byColumn = range(2 * limbs - 1).map((k) => {
    const products = sizes.map((size, i) =>
      k - i >= 0 && k - i < limbs ? size * sizes[k - i] : 0n,
    );
    return (powerOfTwo(63) - 1n - multipleOfP - carry) / sum(products);
  });
  // The result is at most M·p²/R + |m|·p/R, and |m| passes R/2 by under one part in 2^(bits-6).
  const byValue = (49n * powerOfTwo(bits * limbs)) / (100n * p);
  return byColumn.reduce((least, limit) => (limit < least ? limit : least), byValue);
}

/** The fewest limbs that give the field its headroom, as wide as they can be. */
export function chooseLayout({ modulus, headroom }: PrimeField, isUnrolled: boolean): Layout {
  const fewest = Math.ceil(bitLength(modulus) / 30);
  const candidates = range(4).flatMap((extra) =>
    [30, 29, 28, 27, 26].map((limbBits): Layout => {
      const radix = { modulus, limbs: fewest + extra, limbBits };
      return {
        ...radix,
        isUnrolled,
        maxMagnitude: 2 ** (32 - limbBits) - 1,
        maxWideMagnitude: Math.min(
          // A compact build runs the loops on any field.
          ...[isUnrolled, false].map((kind) => Number(maxWideMagnitude(radix, kind))),
        ),
      };
    }),
  );
  const layout = candidates.find(
    (candidate) =>
      candidate.maxMagnitude >= headroom.magnitude &&
      candidate.maxWideMagnitude >= headroom.wideMagnitude,
  );
  ensure(layout !== undefined, 'no limb layout has the headroom that the field needs');
  return layout;
}
