/** Arranges a proof as the arguments of a Solidity verifier. */
import { requireArray } from '../../api/arguments.ts';
import type { PairingCurve } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { readProof, readSignals } from './json.ts';
import type { SolidityCalldata } from './types.ts';

export function solidityCalldata(
  curve: PairingCurve,
  publicSignals: unknown,
  proof: unknown,
): SolidityCalldata {
  if (curve.name !== 'bn254') {
    const message = `snarkjs's Solidity verifier is for bn254, not ${curve.name}.`;
    throw new PairlightError('unsupported-curve', message);
  }
  const signals = readSignals(curve, requireArray(publicSignals, '`publicSignals`'));
  const { A, B, C } = readProof(curve, proof);
  const [a, b, c] = [A.toAffine(), B.toAffine(), C.toAffine()];
  // EIP-197 puts c1 before c0, the reverse of the JSON's order.
  const swapped = ([c0, c1]: readonly [bigint, bigint]): [bigint, bigint] => [c1, c0];
  return [[a.x, a.y], [swapped(b.x), swapped(b.y)], [c.x, c.y], signals];
}
