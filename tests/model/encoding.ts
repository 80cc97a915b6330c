/** The model's values as hex, and back. */
import { mod } from './field.ts';

export const integerToHex = (n, bytes) => n.toString(16).padStart(2 * bytes, '0');

export const hexToInteger = (hex) => BigInt(`0x${hex.replace(/^0x/, '')}`);

export const integersToHex = (list, bytes) => list.map((n) => integerToHex(n, bytes)).join('');

export const hexToIntegers = (hex, bytes) =>
  (hex.match(new RegExp(`.{${2 * bytes}}`, 'g')) ?? []).map(hexToInteger);

export const scalarToHex = ({ r, scalarBytes }, k) => integerToHex(mod(k, r), scalarBytes);

export const fp12ToHex = ({ Fp12, fieldBytes }, f) =>
  integersToHex(Fp12.coefficients(f), fieldBytes);

export const hexToFp12 = ({ Fp12, fieldBytes }, hex) =>
  Fp12.fromCoefficients(hexToIntegers(hex, fieldBytes));

/** Zcash's format. It checks nothing, so it also writes points that a decoder must refuse. */
export function zcashHex({ fieldBytes, p }, { field }, P, compressed) {
  const highFirst = (coordinate) => field.coefficients(coordinate).reverse();
  const { x, y } = P ?? { x: field.zero, y: field.zero };
  const isLarger = highFirst(y).find((c) => c !== 0n) > (p - 1n) / 2n;
  const flags = (compressed ? 4n : 0n) + (P ? 0n : 2n) + (compressed && isLarger ? 1n : 0n);
  const integers = (compressed ? [x] : [x, y]).flatMap(highFirst);
  integers[0] += flags << BigInt(8 * fieldBytes - 3);
  return integersToHex(integers, fieldBytes);
}
