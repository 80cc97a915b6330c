/** The scheme's sizes in bits: those of Brickell, Camenisch and Chen. */

/** Names these sizes in every header and hash tag. Other sizes would take another name. */
export const NAME = 'daa-2048';

export const N_BITS = 2048;
/** Of each of f0 and f1. */
export const F_BITS = 104;
export const E_BITS = 368;
/** e = 2^(E_BITS − 1) + e′, and e′ is below 2^(E_OFFSET_BITS − 1). */
export const E_OFFSET_BITS = 120;
export const V_BITS = 2536;
export const GAMMA_BITS = 1632;
export const RHO_BITS = 208;
export const CHALLENGE_BITS = 160;
/** A mask this much longer than a secret hides it to within 2^−80. */
export const SLACK_BITS = 80;

/** Of v′ and w. The order of S is below n, so their powers of S are uniform in <S>. */
export const BLINDING_BITS = N_BITS + SLACK_BITS;

const maskFor = (secretBits: number): number => secretBits + CHALLENGE_BITS + SLACK_BITS;

/** Of the r in each response r + c·secret. The response may have one bit more. */
export const MASK_BITS = {
  f: maskFor(F_BITS), // 344
  e: maskFor(E_OFFSET_BITS), // 360
  vPrime: maskFor(BLINDING_BITS), // 2,368
  v: maskFor(V_BITS), // 2,776
  we: maskFor(BLINDING_BITS + E_BITS) + 1, // 2,737
} as const;

export const bytesFor = (bits: number): number => Math.ceil(bits / 8);

export const N_BYTES = bytesFor(N_BITS);
export const GAMMA_BYTES = bytesFor(GAMMA_BITS);
export const RHO_BYTES = bytesFor(RHO_BITS);
export const CHALLENGE_BYTES = bytesFor(CHALLENGE_BITS);
/** Of a digest, a seed, and the nonces that this code draws. */
export const DIGEST_BYTES = 32;
