/** The twin of src-c/modular/rows.h: the one kernel of products, squares and reductions. */
import type { Limbs } from './limbs.ts';

/**
 * t[at + j] += a[row]·b[from + j] + … + a[row + 3]·b[from + j - 3], up to the end of b, whose last
 * block is zero.
 *
 * Limbs of a are at most 2^25 in size, and those of b 2^26, so four products sum to 2^53 at most,
 * which is exact. Unlike the C core's, a column has no room for more: so each sum is split at once,
 * and adds under 2^28 to its column. Fewer than 2^7 calls reach one column, which stays below 2^35.
 */
export function addRows(t: Limbs, at: number, a: Limbs, row: number, b: Limbs, from: number): void {
  // Literals, which unlike a module's constants every JIT folds.
  const rounder = 1.5 * 2 ** 78; // adding it rounds to a multiple of B
  const shift = 2 ** -26;
  const a0 = a[row],
    a1 = a[row + 1],
    a2 = a[row + 2],
    a3 = a[row + 3];
  let b1 = b[from - 1],
    b2 = b[from - 2],
    b3 = b[from - 3],
    carry = 0;
  for (let j = from; j < b.length; j = (j + 2) | 0, at = (at + 2) | 0) {
    const b0 = b[j],
      next = b[(j + 1) | 0];
    const even = a0 * b0 + a1 * b1 + (a2 * b2 + a3 * b3);
    const odd = a0 * next + a1 * b0 + (a2 * b1 + a3 * b2);
    const evenHigh = even + rounder - rounder;
    const oddHigh = odd + rounder - rounder;
    t[at] += even - evenHigh + carry;
    t[(at + 1) | 0] += odd - oddHigh + evenHigh * shift;
    carry = oddHigh * shift;
    b3 = b1;
    b2 = b0;
    b1 = next;
  }
}
