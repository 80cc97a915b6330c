/** Coordinates as callers write them (a bigint in G1, `[c0, c1]` in G2), to and from bytes. */
import { concatBytes } from '@noble/hashes/utils.js';
import { requireBigInt, wrongType } from './arguments.ts';
import { bigIntToBytes, bytesToBigInt } from './bytes.ts';

export function readCoefficients(coordinate: unknown, degree: number, role: string): bigint[] {
  if (degree === 1) return [requireBigInt(coordinate, role)];
  if (!Array.isArray(coordinate) || coordinate.length !== degree) {
    throw wrongType(role, 'a pair of bigints [c0, c1]', coordinate);
  }
  return Array.from(coordinate, (c, i) => requireBigInt(c, `${role}[${i}]`));
}

export function coefficientsToBytes(coefficients: readonly bigint[], width: number): Uint8Array {
  return concatBytes(...coefficients.map((c) => bigIntToBytes(c, width)));
}

export function bytesToCoordinate(bytes: Uint8Array, degree: number): bigint | [bigint, bigint] {
  if (degree === 1) return bytesToBigInt(bytes);
  const width = bytes.length / 2;
  return [bytesToBigInt(bytes.subarray(0, width)), bytesToBigInt(bytes.subarray(width))];
}
