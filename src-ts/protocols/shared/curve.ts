import { describeType } from '../../api/arguments.ts';
import type { PairingCurve } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';

/** A curve's id in a key's header is its place here, counted from one. Only ever append. */
export const CURVE_NAMES: readonly string[] = ['bls12-381', 'bn254', 'bn254-nogami', 'bn254cx'];

/** Checks the argument of a protocol's factory, which is called `protocol` in errors. */
export function requireCurve(curve: unknown, protocol: string, supported = CURVE_NAMES): void {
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
      `${protocol} does not run on ${name}: use ${supported.join(' or ')}.`,
    );
  }
}
