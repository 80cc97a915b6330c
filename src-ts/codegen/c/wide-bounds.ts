/** For each reduction, the largest M for which a sum of M products reduces with no overflow, to a size below p. */
import { abs, bitLength, powerOfTwo, range, signedLimbs, sum } from '../math/integers.ts';
import { foldingRows, friendlyMultiple, PLAIN_STEPS, type Radix } from '../math/montgomery.ts';

const COLUMN_LIMIT = powerOfTwo(63) - 1n;

/** The most that each column of one product can be. */
function columnSizes({ modulus, limbs, limbBits }: Radix): bigint[] {
  const topLimb = (modulus >> BigInt(limbBits * (limbs - 1))) + 2n;
  const sizes = range(limbs).map((i) => (i === limbs - 1 ? topLimb : powerOfTwo(limbBits - 1)));
  return range(2 * limbs - 1).map((k) =>
    sum(sizes.map((size, i) => (k - i >= 0 && k - i < limbs ? size * sizes[k - i] : 0n))),
  );
}

/** `added` is the most that the multiple of p adds to a column. */
function montgomeryLimit(radix: Radix, added: bigint): number {
  const { modulus, limbs, limbBits } = radix;
  const carry = powerOfTwo(64 - limbBits) + powerOfTwo(limbBits - 1);
  const byColumn = columnSizes(radix).map((size) => (COLUMN_LIMIT - added - carry) / size);
  // The result is at most M·p²/R + |m|·p/R, and |m| passes R/2 by under one part in 2^(bits-6).
  const byValue = (49n * powerOfTwo(limbBits * limbs)) / (100n * modulus);
  return Math.min(...[byValue, ...byColumn].map(Number));
}

const weightOf = ({ modulus, limbs, limbBits }: Radix): bigint =>
  sum(signedLimbs(modulus, limbs, limbBits).map(abs));

export const loopedLimit = (radix: Radix): number =>
  montgomeryLimit(radix, powerOfTwo(radix.limbBits - 1) * weightOf(radix));

/** Its multipliers are unsigned. */
export const sparseLimit = (radix: Radix): number =>
  montgomeryLimit(radix, powerOfTwo(radix.limbBits) * weightOf(radix));

export function unrolledLimit(radix: Radix): number {
  const half = powerOfTwo(radix.limbBits - 1);
  const rows = foldingRows(radix);
  // The most that either unrolled reduction's unsigned multipliers meet in one column.
  const weight = [
    friendlyMultiple(radix),
    ...range(radix.limbs).map((j) => rows.map((row) => row[j])),
  ]
    .map((factors) => sum(factors.map(abs)))
    .reduce((most, next) => (next > most ? next : most));
  return montgomeryLimit(radix, 2n * half * weight + BigInt(PLAIN_STEPS) * half * half);
}

/** Follows src-c/field/reduce_pseudo_mersenne.inc.h step by step, on sizes. */
export function pseudoMersenneLimit(radix: Radix): number {
  const { modulus, limbs, limbBits } = radix;
  const [base, bits] = [powerOfTwo(limbBits), bitLength(modulus)];
  const topBits = bits - limbBits * (limbs - 1);
  if (topBits < 4 || topBits > limbBits - 2) return 0;
  const offset = powerOfTwo(bits) - modulus;
  const wrap = offset << BigInt(limbBits - topBits);
  const sizes = columnSizes(radix);

  function fits(magnitude: number): boolean {
    const columns = sizes.map((size) => BigInt(magnitude) * size);
    const folded = range(limbs).map((j) => {
      const own = j < limbs - 1 ? columns[j] : base;
      return own + wrap * (base + columns[limbs + j - 1] / base + 1n);
    });
    const quotient = ((folded[limbs - 1] + folded[limbs - 2] / base) >> BigInt(topBits)) + 2n;
    const added = quotient * offset + (2n * COLUMN_LIMIT) / base + base;
    const lastCarry = (folded[limbs - 3] + added) / base ** 2n + 3n;
    return (
      [...columns, ...folded].every((size) => size + added <= COLUMN_LIMIT) &&
      lastCarry + 2n < powerOfTwo(topBits - 1)
    );
  }
  // More than any formula needs.
  return range(256).findLast(fits) ?? 0;
}
