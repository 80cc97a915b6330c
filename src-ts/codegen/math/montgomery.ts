import { mod, modPow, negatedInverse, range, signedLimbs } from './integers.ts';

export interface Radix {
  readonly modulus: bigint;
  readonly limbs: number;
  readonly limbBits: number;
  /** Elements stand for themselves: R is 1. */
  readonly isPlain?: boolean;
}

/** The reduced limbs of value·R^power. */
export function montgomeryLimbs(
  { modulus, limbs, limbBits, isPlain }: Radix,
  value: bigint,
  power = 1,
): bigint[] {
  const shift = isPlain ? 0 : power * limbs * limbBits;
  const centred = mod((value << BigInt(shift)) + modulus / 2n, modulus);
  return signedLimbs(centred - modulus / 2n, limbs, limbBits);
}

/**
 * Montgomery reduction is a chain, each step waiting for its multiplier. Against the multiple of p
 * that is -1 modulo the radix, the multiplier is the low limb itself (Orup, ARITH 1995). This gives
 * that multiple plus one, without its low limb of zero. It is a limb longer than p, so the last
 * `PLAIN_STEPS` steps use p, which keeps the result near p/2.
 */
export function friendlyMultiple({ modulus, limbs, limbBits }: Radix): bigint[] {
  const inverse = BigInt.asIntN(limbBits, negatedInverse(modulus, limbBits));
  return signedLimbs((inverse * modulus + 1n) >> BigInt(limbBits), limbs, limbBits);
}

export const PLAIN_STEPS = 2;

/**
 * The other way past that chain. For each of the n limbs below the plain steps, the limbs of what
 * it is worth n places up: 2^((i - n)·bits) mod p.
 */
export function foldingRows(radix: Radix): bigint[][] {
  const { modulus, limbs, limbBits } = radix;
  const count = limbs - PLAIN_STEPS;
  const half = (modulus + 1n) / 2n;
  return range(count).map((i) =>
    montgomeryLimbs(radix, modPow(half, BigInt((count - i) * limbBits), modulus), 0),
  );
}
