/**
 * Verifies Groth16 proofs (Groth, ePrint 2016/260) in snarkjs's JSON, on bn254 and BLS12-381.
 *
 *     key      α and IC[0…ℓ] in G1; β, γ and δ in G2
 *     proof    A and C in G1; B in G2
 *     check    e(A, B) = e(α, β)·e(X, γ)·e(C, δ), where X = IC[0] + Σ sᵢ·IC[i] for the signals sᵢ
 *
 * The prover is in `pairlight/groth16/prover`. See docs/schemes/groth16.md.
 * @module
 */
import { requireOptions } from '../../api/options.ts';
import { publicObject, refuseSurplus } from '../../api/surplus.ts';
import type { PairingCurve } from '../../api/types.ts';
import { requireCurve } from '../shared/curve.ts';
import { solidityCalldata } from './calldata.ts';
import { SNARKJS_NAMES } from './json.ts';
import { readKey, requireSoundKey } from './key.ts';
import type { Groth16, Groth16CurveName } from './types.ts';
import { createVerifier } from './verify.ts';

export type * from './types.ts';

/** Groth16 on a loaded bn254, which snarkjs calls bn128, or BLS12-381. */
export function groth16<C extends Groth16CurveName>(curve: PairingCurve<C>): Groth16;
export function groth16(curve: PairingCurve, ...surplus: unknown[]): Groth16 {
  refuseSurplus('groth16', 1, [curve, ...surplus]);
  requireCurve(curve, 'groth16', Object.keys(SNARKJS_NAMES));
  return publicObject<Groth16>({
    verifier(json, options) {
      const settings = requireOptions(options, ['unsafeAllowForgeableKey']);
      const key = readKey(curve, json);
      requireSoundKey(key, settings);
      return createVerifier(curve, key);
    },
    solidityCalldata: (publicSignals, proof) => solidityCalldata(curve, publicSignals, proof),
  });
}
