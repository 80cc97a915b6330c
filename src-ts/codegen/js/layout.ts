/** Chooses a field's limbs for the JS engine, and states the bounds that its kernels keep. */
import type { PrimeField } from '../derive/prime-field.ts';
import { bitLength, powerOfTwo, range } from '../math/integers.ts';
import type { Radix } from '../math/montgomery.ts';

export const LIMB_BITS = 26;
export const RADIX = powerOfTwo(LIMB_BITS);

/** Carries go one limb up and no further, so a limb may pass RADIX/2 by what it received. */
export const LIMB_BOUND = RADIX / 2n + powerOfTwo(12);

/** Wide values are summed with no carry: room for 2^15 products, cancelled ones included. */
export const PRODUCT_LIMB_BOUND = powerOfTwo(30);
export const WIDE_LIMB_BOUND = powerOfTwo(45);

/** The most that |j| + |k| may be in j·a + k·b, and the most that its magnitude may be. */
export const MAX_COMBINED_MAGNITUDE = 1024n;

export interface Layout extends Radix {
  /** The size of each limb of an operand. The top one follows from the magnitude. */
  readonly limbBounds: readonly bigint[];
}

/** The fewest limbs for which a wide value of the field's full magnitude reduces to below p. */
export function chooseLayout({ modulus, headroom }: PrimeField): Layout {
  // As in the C core, the result is at most M·p²/R, plus a little over p/2.
  const leastRadix = (100n * BigInt(headroom.wideMagnitude) * modulus) / 49n;
  const limbs = Math.ceil(bitLength(leastRadix) / LIMB_BITS);
  const largest = BigInt(2 * headroom.magnitude) * modulus;
  const topBound = (largest >> BigInt(LIMB_BITS * (limbs - 1))) + 2n;
  const limbBounds = range(limbs).map((i) => (i === limbs - 1 ? topBound : LIMB_BOUND));
  return { modulus, limbs, limbBits: LIMB_BITS, limbBounds };
}
