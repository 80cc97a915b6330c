import { sha256 } from '@noble/hashes/sha2.js';
import { PairlightError } from '../errors.ts';
import { requireObject } from './arguments.ts';
import { readMessage } from './bytes.ts';

const MAX_TAG_BYTES = 255;

/** RFC 9380, section 5.3.1, over SHA-256. `length` is at most 255 digests. */
export function expandMessageXmd(message: Uint8Array, dst: Uint8Array, length: number): Uint8Array {
  const tag =
    dst.length > MAX_TAG_BYTES
      ? sha256.create().update(new TextEncoder().encode('H2C-OVERSIZE-DST-')).update(dst).digest()
      : dst;
  const suffix = Uint8Array.of(0, ...tag, tag.length); // a counter, then DST_prime
  const seed = sha256
    .create()
    .update(new Uint8Array(sha256.blockLen))
    .update(message)
    .update(Uint8Array.of(length >> 8, length))
    .update(suffix)
    .digest();

  const output = new Uint8Array(Math.ceil(length / seed.length) * seed.length);
  const block = new Uint8Array(seed.length);
  for (let at = 0; at < length; at += block.length) {
    for (let i = 0; i < block.length; i++) block[i] ^= seed[i];
    suffix[0]++;
    const hash = sha256.create().update(block).update(suffix);
    hash.digestInto(block);
    hash.destroy();
    output.set(block, at);
  }
  seed.fill(0);
  block.fill(0);
  output.fill(0, length);
  return output.subarray(0, length);
}

/** Expands the `(message, { dst })` that the `hash` functions take. */
export function expandArguments(message: unknown, options: unknown, length: number): Uint8Array {
  const { dst } = requireObject(options, 'The second argument of a hash', "{ dst: 'MY-APP-V1' }");
  const tag = readMessage(dst, 'The domain separation tag `dst`');
  if (tag.length === 0) {
    throw new PairlightError(
      'invalid-length',
      'The domain separation tag `dst` is empty: name your application and purpose in it.',
    );
  }
  return expandMessageXmd(readMessage(message, 'The message'), tag, length);
}
