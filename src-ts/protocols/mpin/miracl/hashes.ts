/** The profile's hashes. They have neither tags nor framing, and the wire format depends on that. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bigIntToBytes, bytesToBigInt } from '../../../api/bytes.ts';
import { unlessMalformed } from '../../shared/malformed.ts';
import { type Curve, type G1Point, MODULUS, type Scalar, WORD_BYTES } from './curve.ts';
import { NO_PERMITS, readBytes } from './fields.ts';

/** The flag of the curve's own format that asks for the point with this x and the smaller y. */
const COMPRESSED = 0x80;

export function hash(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const state = sha256.create();
  for (const part of parts) state.update(part);
  return state.digest();
}

/** Puts a time or day first, in four bytes. Zero is left out, not written as zeros. */
function numberedHash(n: number, parts: readonly Uint8Array[]): Uint8Array {
  return hash(n === 0 ? parts : [Uint8Array.of(n >>> 24, n >>> 16, n >>> 8, n), ...parts]);
}

/** Reduces y or h. Only for public bytes. */
export const publicScalar = ({ Fr }: Curve, bytes: Uint8Array): Scalar =>
  Fr.from(bytesToBigInt(bytes));

/**
 * The first point whose x is the digest or above it, with the even y. The time taken depends on
 * the digest, so it must be of nothing more secret than an identity.
 */
export function mapToPoint({ G1 }: Curve, digest: Uint8Array): G1Point {
  for (let x = bytesToBigInt(digest); ; x++) {
    const compressed = bigIntToBytes(x % MODULUS, WORD_BYTES);
    compressed[0] |= COMPRESSED;
    const point = unlessMalformed(() => G1.fromBytes(compressed));
    if (point) return point.toAffine().y % 2n === 0n ? point : point.neg();
  }
}

export interface Identity {
  readonly id: Uint8Array;
  readonly idHash: Uint8Array;
  readonly A: G1Point;
}

export function readIdentity(curve: Curve, value: unknown): Identity {
  const id = readBytes(value, '`id`');
  const idHash = hash([id]);
  return { id, idHash, A: mapToPoint(curve, idHash) };
}

/** D, of which a time permit is a multiple. */
export const dayPoint = (curve: Curve, idHash: Uint8Array, day: number): G1Point =>
  mapToPoint(curve, numberedHash(day, [idHash]));

/** B, of which the commitment is a multiple. */
export const basePoint = (curve: Curve, { idHash, A }: Identity, day: number): G1Point =>
  day === NO_PERMITS ? A : A.add(dayPoint(curve, idHash, day));

/** The y of a signature or a one-pass login, whose message is empty. */
export function derivedChallenge(
  curve: Curve,
  time: number,
  commitment: Uint8Array,
  message: Uint8Array,
): Uint8Array {
  return publicScalar(curve, numberedHash(time, [commitment, message])).toBytes();
}
