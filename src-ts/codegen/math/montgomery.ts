import { mod, signedLimbs } from './integers.ts';

export interface Radix {
  readonly modulus: bigint;
  readonly limbs: number;
  readonly limbBits: number;
}

/** The reduced limbs of value·R^power. */
export function montgomeryLimbs(
  { modulus, limbs, limbBits }: Radix,
  value: bigint,
  power = 1,
): bigint[] {
  const centred = mod((value << BigInt(power * limbs * limbBits)) + modulus / 2n, modulus);
  return signedLimbs(centred - modulus / 2n, limbs, limbBits);
}
