/** The Fiat-Shamir challenges of EIP-4844 and EIP-7594: SHA-256 of a tag and the data, modulo r. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToBigInt } from '../../api/bytes.ts';
import { encodeUtf8 } from '../../api/host.ts';
import type { PairingCurve, Scalar } from '../../api/types.ts';
import { uint64 } from '../shared/hashes.ts';
import { BLOB_SCALARS, CELL_SCALARS } from './sizes.ts';
import type { EncodedPoint } from './values.ts';

/** The claim that a committed polynomial has the value y at z. */
export interface Opening {
  readonly commitment: EncodedPoint;
  readonly z: Scalar;
  readonly y: Scalar;
  readonly proof: EncodedPoint;
}

/** The claim that `cell` is at `index` in the blob of the commitment at `commitmentIndex`. */
export interface CellClaim {
  readonly commitmentIndex: number;
  readonly index: number;
  readonly cell: Uint8Array;
  readonly proof: Uint8Array;
}

/** A number among `parts` is hashed as eight big-endian bytes. */
function challenge(
  { Fr }: PairingCurve,
  tag: string,
  parts: readonly (Uint8Array | number)[],
): Scalar {
  const hash = sha256.create().update(encodeUtf8(tag));
  for (const part of parts) hash.update(typeof part === 'number' ? uint64(part) : part);
  return Fr.from(bytesToBigInt(hash.digest()));
}

/** The point at which a blob is opened. This hash alone writes the blob's length in 16 bytes. */
export const blobChallenge = (
  curve: PairingCurve,
  blob: Uint8Array,
  commitment: Uint8Array,
): Scalar => challenge(curve, 'FSBLOBVERIFY_V1_', [0, BLOB_SCALARS, blob, commitment]);

/** The base of the powers that weight a batch of openings. */
export const openingsChallenge = (curve: PairingCurve, openings: readonly Opening[]): Scalar =>
  challenge(curve, 'RCKZGBATCH___V1_', [
    BLOB_SCALARS,
    openings.length,
    ...openings.flatMap(({ commitment, z, y, proof }) => [
      commitment.bytes,
      z.toBytes(),
      y.toBytes(),
      proof.bytes,
    ]),
  ]);

/** The base of the powers that weight a batch of cells. `commitments` holds no repeats. */
export const cellsChallenge = (
  curve: PairingCurve,
  commitments: readonly Uint8Array[],
  claims: readonly CellClaim[],
): Scalar =>
  challenge(curve, 'RCKZGCBATCH__V1_', [
    ...[BLOB_SCALARS, CELL_SCALARS, commitments.length, claims.length],
    ...commitments,
    ...claims.flatMap(({ commitmentIndex, index, cell, proof }) => [
      commitmentIndex,
      index,
      cell,
      proof,
    ]),
  ]);
