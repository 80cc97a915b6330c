/** How far a wrong PIN was from the right one: the δ for which E·F^δ = 1. */
import { wipeAfter } from '../../../api/bytes.ts';
import { challenged, type Proof, residue } from './claim.ts';
import type { Curve, G1Point, GTElement } from './curve.ts';
import { MAX_PIN } from './pin.ts';

/** Baby steps and giant steps alike. Its square covers −MAX_PIN to MAX_PIN. */
const STEPS = Math.ceil(Math.sqrt(2 * MAX_PIN + 1));

/** Elements are compared by their last 96 bits. Over 2^21 pairs, one search in 2^75 is misled. */
const PRINT_WORDS = 3;

/** E and F. F takes U and A even with permits, though nothing has checked that U. */
export function errorValues(
  curve: Curve,
  proof: Proof,
  U: G1Point,
): { E: GTElement; F: GTElement } | undefined {
  const E = residue(curve, proof);
  const sum = challenged(curve, U, proof.A, proof.y);
  return E && sum && { E, F: curve.pairing(sum, proof.PK) };
}

/** The fingerprints of start·step^i, for i below STEPS. */
function walk(start: GTElement, step: GTElement): Int32Array {
  const prints = new Int32Array(STEPS * PRINT_WORDS);
  const printBytes = new Uint8Array(prints.buffer);
  const length = PRINT_WORDS * prints.BYTES_PER_ELEMENT;
  for (let i = 0, element = start; i < STEPS; i++, element = element.mul(step)) {
    wipeAfter(element.toBytes(), (bytes) => printBytes.set(bytes.subarray(-length), i * length));
  }
  return prints;
}

/**
 * 1 + i·STEPS + j for the giant step i that equals the baby step j, or 0 if none does. A hash table
 * would be indexed by secrets, and comparing every pair costs less than the walks do.
 */
function findMatch(giant: Int32Array, baby: Int32Array): number {
  let match = 0;
  for (let i = 0, place = 1; i < giant.length; i += PRINT_WORDS) {
    const [a, b, c] = giant.subarray(i, i + PRINT_WORDS);
    for (let j = 0; j < baby.length; j += PRINT_WORDS, place++) {
      const difference = (a ^ baby[j]) | (b ^ baby[j + 1]) | (c ^ baby[j + 2]);
      match |= place & ((~difference & (difference - 1)) >> 31);
    }
  }
  return match;
}

/**
 * Baby-step giant-step, which unlike a kangaroo walk never misses, and takes every step whatever
 * the answer. F is not one, so has order r, and at most one δ fits. With δ + MAX_PIN = i·STEPS + j,
 * the equation is E·F^(i·STEPS − MAX_PIN) = F^(−j).
 */
export function searchPinError({ GT }: Curve, E: GTElement, F: GTElement): number | undefined {
  const giant = walk(E.mul(F.pow(BigInt(-MAX_PIN))), F.pow(BigInt(STEPS)));
  const baby = walk(GT.one, F.inv());
  const delta = findMatch(giant, baby) - 1 - MAX_PIN;
  giant.fill(0);
  baby.fill(0);
  // The sign bit is set outside the range. Only whether there is an answer is branched on.
  return ((MAX_PIN + delta) | (MAX_PIN - delta)) < 0 ? undefined : delta;
}
