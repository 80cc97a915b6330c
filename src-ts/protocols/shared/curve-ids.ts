/** The byte of a header that names a curve, or DAA's sizes. Only ever append to a list. */
import { CURVE_NAMES } from './curve.ts';

export const CLASSIC_CURVE_NAMES: readonly string[] = [
  ...['p256', 'p384', 'p521', 'brainpool256', 'anssi', 'ed25519', 'x25519', 'ed448'],
  ...['curve41417', 'hifive', 'nums256w', 'nums256e', 'nums384w', 'nums384e'],
  ...['nums512w', 'nums512e'],
];

const numbered = (first: number, names: readonly string[]): [string, number][] =>
  names.map((name, i) => [name, first + i]);

export const CURVE_IDS: ReadonlyMap<string, number> = new Map([
  ...numbered(0x01, CURVE_NAMES),
  ...numbered(0x41, CLASSIC_CURVE_NAMES),
  ...numbered(0x81, ['daa-2048']),
]);

export function curveNameOf(id: number): string | undefined {
  return [...CURVE_IDS].find(([, candidate]) => candidate === id)?.[0];
}
