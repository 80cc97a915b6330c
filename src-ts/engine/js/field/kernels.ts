/**
 * The generated kernels of a field, on signed 26-bit limbs held in doubles.
 *
 * A double sums only eight products of limbs exactly, so unlike the C core's, every sum here carries
 * once and keeps its limbs within 2^25 + 2^12. Magnitudes (see src-c/field/field.inc.h) therefore
 * bound the value alone, and are the C core's, function for function. A wide value has twice the
 * limbs, each below 2^30 after a product; sums of them do not carry, and may reach 2^45. From those
 * bounds the generator proves that no step passes 2^53. Outputs may alias inputs of their own kind.
 */
export interface Kernels {
  readonly add: (r: Float64Array, a: Float64Array, b: Float64Array) => void;
  readonly sub: (r: Float64Array, a: Float64Array, b: Float64Array) => void;
  /** r = j·a + k·b, for |j| + |k| up to 1024. */
  readonly linear: (
    r: Float64Array,
    j: number,
    a: Float64Array,
    k: number,
    b: Float64Array,
  ) => void;
  /** The same, reduced, for a sum of magnitude up to 1024. */
  readonly combine: Kernels['linear'];
  readonly mulWide: (r: Float64Array, a: Float64Array, b: Float64Array) => void;
  readonly sqrWide: (r: Float64Array, a: Float64Array) => void;
  /** r = a/R, reduced. */
  readonly reduce: (r: Float64Array, a: Float64Array) => void;
  /** r = a + k·b. */
  readonly wideAddScaled: (r: Float64Array, a: Float64Array, k: number, b: Float64Array) => void;
  /** r = a + j·b + k·c. */
  readonly wideLinear: (
    r: Float64Array,
    a: Float64Array,
    j: number,
    b: Float64Array,
    k: number,
    c: Float64Array,
  ) => void;
}

export const LIMB_BITS = 26;
export const LIMB_MASK = 2 ** LIMB_BITS - 1;
export const SHIFT = 2 ** -LIMB_BITS;
