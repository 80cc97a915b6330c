import type { CHash } from '@noble/hashes/utils.js';

/** XORs `target` with MGF1 of `seed` (RFC 8017, appendix B.2.1). The two do not overlap. */
export function applyMask(target: Uint8Array, seed: Uint8Array, hash: CHash): void {
  // No mask is as long as 256 digests, so the counter has one byte that is not zero.
  for (let at = 0, counter = 0; at < target.length; counter++) {
    const mask = hash
      .create()
      .update(seed)
      .update(Uint8Array.of(0, 0, 0, counter))
      .digest();
    for (let i = 0; i < mask.length && at < target.length; i++) target[at++] ^= mask[i];
    mask.fill(0);
  }
}
