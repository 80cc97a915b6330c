/** EME-OAEP (RFC 8017, section 7.1): 00 ‖ seed ‖ block, with block = H(label) ‖ 00… ‖ 01 ‖ plaintext. */
import type { CHash } from '@noble/hashes/utils.js';
import { wipeAfter } from '../../api/bytes.ts';
import { randomBytes } from '../../api/random.ts';
import { PairlightError } from '../../errors.ts';
import { applyMask } from './mask.ts';

const capacity = (length: number, hash: CHash): number => length - 2 * hash.outputLen - 2;

const partsOf = (
  encoded: Uint8Array,
  { outputLen }: CHash,
): { seed: Uint8Array; block: Uint8Array } => ({
  seed: encoded.subarray(1, 1 + outputLen),
  block: encoded.subarray(1 + outputLen),
});

/** 1 for a zero byte, and else 0. */
const isZero = (byte: number): number => (byte - 1) >>> 31;

export function encodeOaep(
  plaintext: Uint8Array,
  label: Uint8Array,
  length: number,
  hash: CHash,
): Uint8Array {
  if (plaintext.length > capacity(length, hash)) {
    throw new PairlightError(
      'too-large',
      `The plaintext has more than ${capacity(length, hash)} bytes, which is the limit for this ` +
        'key and hash: encrypt it with AES-GCM, and only that key with RSA.',
    );
  }
  const encoded = new Uint8Array(length);
  const { seed, block } = partsOf(encoded, hash);
  wipeAfter(randomBytes(seed.length), (fresh) => seed.set(fresh));
  block.set(hash(label));
  block[block.length - plaintext.length - 1] = 1;
  block.set(plaintext, block.length - plaintext.length);
  applyMask(block, seed, hash);
  applyMask(seed, block, hash);
  return encoded;
}

/**
 * Unmasks `encoded` in place. Every byte is read and every fault gathered before the one branch:
 * to tell a first byte that is not zero from the other faults is to decrypt (Manger, CRYPTO 2001).
 */
export function decodeOaep(
  encoded: Uint8Array,
  label: Uint8Array,
  hash: CHash,
): Uint8Array<ArrayBuffer> | undefined {
  if (capacity(encoded.length, hash) < 0) return undefined;
  const { seed, block } = partsOf(encoded, hash);
  applyMask(seed, block, hash);
  applyMask(block, seed, hash);

  const labelHash = hash(label);
  let faults = encoded[0];
  for (let i = 0; i < labelHash.length; i++) faults |= block[i] ^ labelHash[i];

  let start = labelHash.length;
  let inPadding = 1;
  for (let i = labelHash.length; i < block.length; i++) {
    start += inPadding;
    faults |= -inPadding & (block[i] >> 1); // neither 00 nor 01
    inPadding &= isZero(block[i]);
  }
  return (faults | inPadding) === 0 ? block.slice(start) : undefined;
}
