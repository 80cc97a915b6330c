/** The twin of src-c/field/bytes.inc.h. */
import type { FieldConstants } from '../constants.ts';
import * as ct from '../ct.ts';
import { type Arena, constant } from '../memory.ts';
import type { Field, Fp, PrimeArithmetic } from './field.ts';
import { LIMB_BITS, LIMB_MASK } from './kernels.ts';

export interface Bytes extends Pick<
  Field<Fp, never>,
  'fromBytesReduced' | 'fromBytes' | 'toBytes'
> {
  readonly mulByRSquared: (r: Fp, a: Fp) => void;
  /** The unsigned limbs of a reduced element's representative in [0, p). */
  readonly canonicalLimbs: (r: Float64Array, a: Fp) => void;
}

export function createBytes(
  arena: Arena,
  constants: FieldConstants,
  field: PrimeArithmetic,
): Bytes {
  const { modulus, modulusBytes } = constants;
  const top = modulus.length - 1;
  const rCubed = constant(field.shape, constants.rCubed);
  const plainOne = constant(field.shape, [1]);
  const { integer, plain } = arena.locals({ integer: field.wideShape, plain: field.shape });

  function mulByRSquared(r: Fp, a: Fp): void {
    field.mul(r, a, rCubed);
  }

  function fromBytesReduced(r: Fp, bytes: Uint8Array, at: number, length: number): void {
    integer.fill(0);
    for (let i = 0; i < length; i++) {
      integer[Math.floor((8 * i) / LIMB_BITS)] +=
        bytes[at + length - 1 - i] * (1 << ((8 * i) % LIMB_BITS));
    }
    field.reduce(r, integer);
    mulByRSquared(r, r);
  }

  function fromBytes(r: Fp, bytes: Uint8Array, at: number): ct.Bit {
    let borrow = 0;
    for (let i = constants.bytes - 1; i >= 0; i--) {
      borrow = (bytes[at + i] - modulusBytes[i] + borrow) >> 8;
    }
    fromBytesReduced(r, bytes, at, constants.bytes);
    return ct.isNegative(borrow);
  }

  /** r = a + (p if the bit is set), carried so that only the top limb has a sign. */
  function carryUnsigned(r: Float64Array, a: Float64Array, bit: ct.Bit): void {
    let carry = 0;
    for (let i = 0; i <= top; i++) {
      carry += (a[i] | 0) + (modulus[i] & -bit);
      r[i] = i < top ? carry & LIMB_MASK : carry;
      carry >>= LIMB_BITS;
    }
  }

  function canonicalLimbs(r: Float64Array, a: Fp): void {
    carryUnsigned(r, a, 0);
    carryUnsigned(r, r, ct.isNegative(r[top]));
  }

  function toBytes(bytes: Uint8Array, at: number, a: Fp): void {
    field.mul(plain, a, plainOne);
    canonicalLimbs(plain, plain);
    for (let i = 0; i < constants.bytes; i++) {
      const limb = Math.floor((8 * i) / LIMB_BITS);
      const shift = (8 * i) % LIMB_BITS;
      const above = limb < top ? plain[limb + 1] << (LIMB_BITS - shift) : 0;
      bytes[at + constants.bytes - 1 - i] = (plain[limb] >> shift) | above;
    }
  }

  return { mulByRSquared, fromBytesReduced, fromBytes, canonicalLimbs, toBytes };
}
