/**
 * Reads and writes snarkjs's JSON. Reading is strict: nothing is reduced, and every point must be
 * affine and in its subgroup. All of these values are public, so they may be bigints.
 */
import { requireObject, wrongType } from '../../api/arguments.ts';
import { isAbsent } from '../../api/options.ts';
import type { G1Point, G2Point, PairingCurve } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { naming } from '../shared/malformed.ts';
import type { AnyGroup, AnyPoint } from '../shared/sides.ts';

/** The names that snarkjs reads for each curve, less punctuation and case. It writes the first. */
export const SNARKJS_NAMES: Readonly<Record<string, readonly string[]>> = {
  bn254: ['bn128', 'bn254', 'altbn128'],
  'bls12-381': ['bls12381'],
};

/** The longest number is a 381-bit coordinate, of 115 digits. */
const DECIMAL = /^(0|[1-9]\d{0,114})$/;

export interface ProofPoints {
  readonly A: G1Point;
  readonly B: G2Point;
  readonly C: G1Point;
}

function readDecimal(value: unknown, role: string): bigint {
  if (typeof value === 'bigint') return value;
  if (typeof value !== 'string') throw wrongType(role, 'a decimal string or a bigint', value);
  if (DECIMAL.test(value)) return BigInt(value);
  throw new PairlightError(
    'invalid-text',
    `${role} must be at most 115 decimal digits, with no sign, space, 0x or leading zero.`,
  );
}

/** A signal is never reduced: if s + r passed for s, a nullifier could be spent twice. */
export function readSignals({ Fr, name }: PairingCurve, list: readonly unknown[]): bigint[] {
  return list.map((value, i) => {
    const role = `Public signal ${i}`;
    const signal = readDecimal(value, role);
    if (signal >= 0n && signal < Fr.order) return signal;
    const message = `${role} is negative, or not below the order of ${name}.`;
    throw new PairlightError('out-of-range', message);
  });
}

/** Gives a coordinate's coefficients: one in G1, and two in G2. */
function readCoordinate(value: unknown, isG1: boolean, role: string): bigint[] {
  if (isG1) return [readDecimal(value, role)];
  if (!Array.isArray(value) || value.length !== 2) throw wrongType(role, 'a pair [c0, c1]', value);
  return [readDecimal(value[0], role), readDecimal(value[1], role)];
}

const isConstant = ([c0, c1 = 0n]: bigint[], value: bigint): boolean => c0 === value && c1 === 0n;

export function readPoint<G extends AnyGroup>(
  group: G,
  value: unknown,
  role: string,
): G['identity'] {
  if (!Array.isArray(value) || value.length < 2 || value.length > 3) {
    throw wrongType(role, "an array [x, y, '1']", value);
  }
  const isG1 = group.identity.group === 'G1';
  const [x, y, z = [1n]] = Array.from(value, (entry, i) =>
    readCoordinate(entry, isG1, `${role}[${i}]`),
  );
  if (isConstant(x, 0n) && isConstant(y, 1n) && isConstant(z, 0n)) return group.identity;
  if (!isConstant(z, 1n)) {
    throw new PairlightError(
      'invalid-argument',
      `${role} is not affine: its third entry must be 1.`,
    );
  }
  const point = naming(role, () =>
    group.fromAffine(isG1 ? { x: x[0], y: y[0] } : { x: [x[0], x[1]], y: [y[0], y[1]] }),
  );
  // `fromAffine` reads (0, 0) as the identity, which would give that point a second spelling.
  if (point.isIdentity()) throw new PairlightError('not-on-curve', `${role} is not on the curve.`);
  return point;
}

/** Checks the `protocol` and `curve` of a key or a proof. Either may be left out. */
export function checkLabels(
  { name }: PairingCurve,
  { protocol, curve }: Record<string, unknown>,
  role: string,
): void {
  if (!isAbsent(protocol) && protocol !== 'groth16') {
    const message = `${role} is not Groth16's: its \`protocol\` must be 'groth16'.`;
    throw new PairlightError('wrong-key-kind', message);
  }
  if (isAbsent(curve)) return;
  const label = typeof curve === 'string' ? curve.toLowerCase().replace(/[-_]/g, '') : '';
  const meant = Object.keys(SNARKJS_NAMES).find((known) => SNARKJS_NAMES[known].includes(label));
  if (meant === name) return;
  throw new PairlightError(
    'mixed-curves',
    meant
      ? `${role} is for ${meant}, not ${name}: load the curve from 'pairlight/${meant}'.`
      : `${role} names an unknown curve: its \`curve\` must be '${SNARKJS_NAMES[name][0]}'.`,
  );
}

export function readProof(curve: PairingCurve, value: unknown): ProofPoints {
  const proof = requireObject(value, 'The proof', '{ pi_a, pi_b, pi_c }');
  checkLabels(curve, proof, 'The proof');
  return {
    A: readPoint(curve.G1, proof.pi_a, '`pi_a`'),
    B: readPoint(curve.G2, proof.pi_b, '`pi_b`'),
    C: readPoint(curve.G1, proof.pi_c, '`pi_c`'),
  };
}

export function writePoint(point: G1Point): string[];
export function writePoint(point: G2Point): string[][];
export function writePoint(point: AnyPoint): (string | string[])[] {
  const constant = (value: string): string | string[] =>
    point.group === 'G1' ? value : [value, '0'];
  if (point.isIdentity()) return ['0', '1', '0'].map(constant);
  const { x, y } = point.toAffine();
  return [...[x, y].map((c) => (typeof c === 'bigint' ? String(c) : c.map(String))), constant('1')];
}
