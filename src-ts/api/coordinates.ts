/**
 * Converts between the engines' bytes and coordinates as callers write them: a bigint in G1, and
 * `[c0, c1]` in G2. `degree` is the number of coefficients in a coordinate, 1 or 2.
 */
import { requireBigInt, wrongType } from './arguments.ts';
import { bigIntToBytes, bytesToBigInt } from './bytes.ts';

export function readCoefficients(coordinate: unknown, degree: number, role: string): bigint[] {
  if (degree === 1) return [requireBigInt(coordinate, role)];
  if (!Array.isArray(coordinate) || coordinate.length !== degree) {
    throw wrongType(role, 'a pair of bigints [c0, c1]', coordinate);
  }
  return Array.from(coordinate, (c, i) => requireBigInt(c, `${role}[${i}]`));
}

/** Concatenates the coefficients, each as `width` big-endian bytes. */
export function coefficientsToBytes(coefficients: readonly bigint[], width: number): Uint8Array {
  const bytes = new Uint8Array(coefficients.length * width);
  coefficients.forEach((c, i) => bytes.set(bigIntToBytes(c, width), i * width));
  return bytes;
}

export function bytesToCoordinate(bytes: Uint8Array, degree: number): bigint | [bigint, bigint] {
  if (degree === 1) return bytesToBigInt(bytes);
  const width = bytes.length / 2;
  return [bytesToBigInt(bytes.subarray(0, width)), bytesToBigInt(bytes.subarray(width))];
}
