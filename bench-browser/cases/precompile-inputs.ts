/** Valid inputs for the EVM's precompiles, written from coordinates as the EIPs describe them. */
import { hexToBytes } from '@noble/hashes/utils.js';
import type { G1Point, G2Point, PairingCurve } from 'pairlight';
import type { BlsPrecompiles, Bn254Precompiles } from 'pairlight/evm';
import { integers } from './inputs.ts';

const INPUTS = 4;

const word = (value: bigint, bytes = 32): string => value.toString(16).padStart(2 * bytes, '0');

/** A point in hex. EIP-2537 pads coefficients to 64 bytes, and EIP-197 puts c1 before c0. */
export function pointHex(point: G1Point | G2Point): string {
  const { x, y } = point.toAffine();
  const coordinates = [x, y].map((c) => (typeof c === 'bigint' ? [c] : [...c]));
  return point.curve === 'bn254'
    ? coordinates.flatMap((c) => c.reverse().map((value) => word(value))).join('')
    : coordinates.flatMap((c) => c.map((value) => word(value, 64))).join('');
}

/** Each input is `count` items. An item is written from two pseudorandom scalars. */
function inputsOf(
  { Fr }: PairingCurve,
  count: number,
  write: (a: bigint, b: bigint) => string,
): Uint8Array[] {
  return Array.from({ length: INPUTS }, (_, n) => {
    const [a, b] = ['a', 'b'].map((label) => integers(Fr.order, `${label} ${n}`, count));
    return hexToBytes(a.map((_, i) => write(a[i], b[i])).join(''));
  });
}

const sums = (curve: PairingCurve, group: 'G1' | 'G2'): Uint8Array[] =>
  inputsOf(curve, 2, (a) => pointHex(curve[group].generator.mul(a)));

const products = (curve: PairingCurve, group: 'G1' | 'G2', count: number): Uint8Array[] =>
  inputsOf(curve, count, (a, b) => pointHex(curve[group].generator.mul(a)) + word(b));

/** `count` is even, and the pairs cancel two by two, so that the check gives 1. */
function pairs(curve: PairingCurve, count: number): Uint8Array[] {
  const pair = (a: bigint, b: bigint): string =>
    pointHex(curve.G1.generator.mul(a)) + pointHex(curve.G2.generator.mul(b));
  return inputsOf(curve, count / 2, (a, b) => pair(a, b) + pair(-b, a));
}

export function bn254Inputs(
  curve: PairingCurve,
  name: keyof Bn254Precompiles,
  count = 2,
): Uint8Array[] {
  if (name === 'pairing') return pairs(curve, count);
  return name === 'add' ? sums(curve, 'G1') : products(curve, 'G1', 1);
}

export function blsInputs(
  curve: PairingCurve,
  name: keyof BlsPrecompiles,
  count = 2,
): Uint8Array[] {
  const group = name.endsWith('G1') ? 'G1' : 'G2';
  if (name === 'pairingCheck') return pairs(curve, count);
  if (name.startsWith('add')) return sums(curve, group);
  if (name.startsWith('msm')) return products(curve, group, count);
  return inputsOf(curve, group === 'G1' ? 1 : 2, (a, b) => word((a * b) >> 132n, 64));
}
