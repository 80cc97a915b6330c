/**
 * Choices with no branch and no secret index. A condition is the number 0 or 1, and never a boolean,
 * so that it can only be used in arithmetic.
 */
export type Bit = number;

/** For a 32-bit integer. */
export const isZero = (a: number): Bit => ((a | -a) >>> 31) ^ 1;

export const isNegative = (a: number): Bit => a >>> 31;

export const select = (bit: Bit, ifSet: number, ifClear: number): number =>
  ifClear ^ ((ifSet ^ ifClear) & -bit);

export const negateIf = (bit: Bit, a: number): number => ((a ^ -bit) + bit) | 0;

/** r = a if the bit is set, for doubles that hold limbs. */
export function copyIf(r: Float64Array, a: Float64Array, bit: Bit): void {
  for (let i = 0; i < r.length; i++) r[i] += bit * (a[i] - r[i]);
}

/** r = item `first + index - 1` of `table`, reading all `count` items; index 0 leaves r as it is. */
export function tableLookup(
  r: Float64Array,
  table: Float64Array,
  first: number,
  count: number,
  index: number,
): void {
  const size = r.length;
  const keep = isZero(index);
  for (let j = 0; j < size; j++) r[j] *= keep;
  for (let i = 0, at = first * size; i < count; i++, at += size) {
    const take = isZero((i + 1) ^ index);
    for (let j = 0; j < size; j++) r[j] += take * table[at + j];
  }
}
