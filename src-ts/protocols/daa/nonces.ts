/** Hedged nonces: they stay safe if the generator repeats. */
import { wipeAfter } from '../../api/bytes.ts';
import { randomBytes } from '../../api/random.ts';
import { digest, expand, type Purpose } from './hashes.ts';
import type { Keep } from './scratch.ts';
import { DIGEST_BYTES } from './sizes.ts';

/** The next of a seed's independent integers, uniform below 2^bits. */
export type Draw = (bits: number) => Uint8Array;

/**
 * One mask that answers two challenges reveals its secret. So `inputs` must hold a secret and all
 * that the challenge depends on: then a repeated seed can only repeat the whole answer.
 */
export function hedgedSeed(purpose: Purpose, inputs: readonly Uint8Array[]): Uint8Array {
  return wipeAfter(randomBytes(DIGEST_BYTES), (fresh) => digest(purpose, [fresh, ...inputs]));
}

/** Hands the seed, and all that is drawn from it, to `keep`. */
export function drawFrom(seed: Uint8Array, keep: Keep): Draw {
  let index = 0;
  keep(seed);
  return (bits) => keep(expand(seed, index++, bits));
}
