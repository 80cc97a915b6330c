/** Random scalars. All but a new secret are hedged: they stay safe if the generator repeats. */
import { bytesToBigInt, wipeAfter } from '../../api/bytes.ts';
import { randomBytes } from '../../api/random.ts';
import type { Scalar, ScalarField } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { type Hashes, uint64 } from './hashes.ts';
import type { Part } from './parts.ts';

const FRESH_BYTES = 32;
const WEIGHT_BYTES = 16;

/** Never zero. A working generator does not give zero, so drawing again would only loop. */
export function randomSecret<C extends string>(Fr: ScalarField<C>): Scalar<C> {
  const secret = Fr.random();
  if (secret.isZero()) {
    throw new PairlightError(
      'no-randomness',
      'crypto.getRandomValues gives only zeros: remove the stub or polyfill that replaces it.',
    );
  }
  return secret;
}

/**
 * One nonce that answers two challenges reveals the key. So `inputs` must hold the key and all
 * that the challenge hashes: then a repeated nonce can only repeat the whole answer.
 */
export function hedgedNonce<C extends string>(
  hashes: Hashes<C, 'nonce'>,
  inputs: readonly Part[],
): Scalar<C> {
  return wipeAfter(randomBytes(FRESH_BYTES), (fresh) =>
    hashes.toScalar('nonce', [fresh, ...inputs]),
  );
}

/** Several nonces, as independent as if each were drawn by `hedgedNonce`. */
export function hedgedNonces<C extends string>(
  hashes: Hashes<C, 'nonce' | 'nonces'>,
  inputs: readonly Part[],
  count: number,
): Scalar<C>[] {
  const seed = hedgedNonce(hashes, inputs);
  return Array.from({ length: count }, (_, i) => hashes.toScalar('nonces', [seed, uint64(i)]));
}

/**
 * Independent weights in 1 to 2^128, for checking `count` equations as one. `batch` must fix
 * every equation: then even a forger who knows the generator's output cannot make errors cancel.
 */
export function batchWeights(
  hashes: Hashes<string, 'batch' | 'weight'>,
  batch: readonly Part[],
  count: number,
): bigint[] {
  const seed = hashes.digest('batch', [randomBytes(FRESH_BYTES), ...batch]);
  return Array.from({ length: count }, (_, i) => {
    const digest = hashes.digest('weight', [seed, uint64(i)]);
    return 1n + bytesToBigInt(digest.subarray(0, WEIGHT_BYTES));
  });
}
