import { describeType } from '../../api/arguments.ts';
import type { AnyPairingCurve, PairingCurve } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';

/** The pairing curves. Their order gives their ids in curve-ids.ts, so only ever append. */
export const CURVE_NAMES: readonly string[] = [
  'bls12-381',
  'bn254',
  'bn254-nogami',
  'bn254cx',
  'type-a',
];

/** Checks the argument of a protocol's factory, which is called `protocol` in errors. `reasons`
 * adds to the refusal of a curve, by its name. */
export function requireCurve(
  curve: unknown,
  protocol: string,
  supported = CURVE_NAMES,
  reasons: Readonly<Partial<Record<string, string>>> = {},
): void {
  const { name, pairingCheck } = (curve ?? {}) as Partial<Record<keyof PairingCurve, unknown>>;
  if (typeof name !== 'string' || typeof pairingCheck !== 'function') {
    throw new PairlightError(
      'invalid-type',
      `The argument of ${protocol} must be a loaded pairing curve, but is ` +
        `${describeType(curve)}: write ${protocol}(await load()).`,
    );
  }
  if (!supported.includes(name)) {
    throw new PairlightError(
      'unsupported-curve',
      `${protocol} does not run on ${name}: use ${supported.join(' or ')}.${reasons[name] ?? ''}`,
    );
  }
}

/** Checks the argument of a factory that takes every curve. Nothing it does tells G1 from G2. */
export function readAnyCurve<C extends string>(
  curve: AnyPairingCurve<C>,
  protocol: string,
): PairingCurve<C> {
  requireCurve(curve, protocol);
  return curve as PairingCurve<C>;
}
