/** Chooses a field's limbs and its reduction for the C core. */
import { ensure } from '../declaration.ts';
import type { PrimeField } from '../derive/prime-field.ts';
import { signedTerms } from '../math/chains.ts';
import { bitLength, powerOfTwo, range } from '../math/integers.ts';
import type { Radix } from '../math/montgomery.ts';
import { loopedLimit, pseudoMersenneLimit, sparseLimit, unrolledLimit } from './wide-bounds.ts';

/** The special ones have a file each in src-c/field. */
export type Reduction = 'general' | 'sparse' | 'pseudo-mersenne';

export interface Layout extends Radix {
  /** Whether the field has generated kernels, or the loops of multiply.inc.h. */
  readonly isUnrolled: boolean;
  readonly reduction: Reduction;
  readonly maxMagnitude: number;
  readonly maxWideMagnitude: number;
}

const LIMB_WIDTHS = [30, 29, 28, 27, 26];

function reductionFor(p: bigint): Reduction {
  if (powerOfTwo(bitLength(p)) - p < 1024n) return 'pseudo-mersenne';
  const endsInOnes = (p + 1n) % powerOfTwo(LIMB_WIDTHS[0]) === 0n;
  return endsInOnes && signedTerms(p).length <= 5 ? 'sparse' : 'general';
}

function maxWideMagnitude(radix: Radix, reduction: Reduction, isUnrolled: boolean): number {
  if (reduction === 'pseudo-mersenne') return pseudoMersenneLimit(radix);
  if (reduction === 'sparse') return sparseLimit(radix);
  // A compact build runs the loops on any field.
  return Math.min(loopedLimit(radix), isUnrolled ? unrolledLimit(radix) : Infinity);
}

/** Inversion's d and e grow by p/2 a batch, and their top limbs must hold that. */
function holdsInversion({ modulus, limbs, limbBits }: Radix, divsteps: number): boolean {
  const topLimb = Number(modulus >> BigInt(limbBits * (limbs - 1))) + 1;
  return (Math.ceil(divsteps / limbBits) / 2 + 2) * topLimb < 2 ** 31;
}

/** The fewest limbs that give the field its headroom, as wide as they can be. */
export function chooseLayout(field: PrimeField, isUnrolled: boolean): Layout {
  const { modulus, headroom, divsteps } = field;
  const reduction = isUnrolled ? reductionFor(modulus) : 'general';
  const fewest = Math.ceil(bitLength(modulus) / LIMB_WIDTHS[0]);
  const candidates = range(4).flatMap((extra) =>
    LIMB_WIDTHS.map((limbBits): Layout => {
      const isPlain = reduction === 'pseudo-mersenne';
      const radix = { modulus, limbs: fewest + extra, limbBits, isPlain };
      return {
        ...radix,
        isUnrolled,
        reduction,
        maxMagnitude: 2 ** (32 - limbBits) - 1,
        maxWideMagnitude: maxWideMagnitude(radix, reduction, isUnrolled),
      };
    }),
  );
  const layout = candidates.find(
    (candidate) =>
      candidate.maxMagnitude >= headroom.magnitude &&
      candidate.maxWideMagnitude >= headroom.wideMagnitude &&
      holdsInversion(candidate, divsteps),
  );
  ensure(layout !== undefined, 'no limb layout has the headroom that the field needs');
  return layout;
}
