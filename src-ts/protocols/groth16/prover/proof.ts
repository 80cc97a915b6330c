/** The short part of a proof: blinds the sums, and writes the result in snarkjs's JSON. */
import { bytesToBigInt } from '../../../api/bytes.ts';
import type { PairingCurve, Scalar } from '../../../api/types.ts';
import type { ScalarVector } from '../../../api/vectors/types.ts';
import type { PairlightError } from '../../../errors.ts';
import { createHashes } from '../../shared/hashes.ts';
import { hedgedNonces } from '../../shared/randomness.ts';
import { SNARKJS_NAMES, writePoint } from '../json.ts';
import type { VerificationKey } from '../key.ts';
import { areCopies } from './proving-key.ts';
import { badFile } from './sections.ts';
import type { ProverContext, Sums } from './sums.ts';
import type { ExportedKey, ProverResult } from './types.ts';
import { badWitness } from './witness.ts';
import { ZKEY } from './zkey-layout.ts';

/** The secrets ρ and σ, which hide the witness. They never pass through variable-time code. */
export type Blinding = readonly Scalar[];

/** The sums depend on the whole witness, so two witnesses never share a blinding. */
export const drawBlinding = (curve: PairingCurve, { A, B1, C }: Sums): Blinding =>
  hedgedNonces(createHashes(curve, 'groth16'), [A, B1, C], 2);

/** Splits big-endian numbers of `width` bytes, and writes each in decimal. */
const decimalsOf = (bytes: Uint8Array, width: number): string[] =>
  Array.from({ length: bytes.length / width }, (_, i) =>
    String(bytesToBigInt(bytes.subarray(i * width, (i + 1) * width))),
  );

export function writeProof(
  { curve, key }: ProverContext,
  witness: ScalarVector,
  sums: Sums,
  [rho, sigma]: Blinding,
): ProverResult {
  const { alpha, beta, delta } = key.verificationKey;
  const A = alpha.add(sums.A).add(key.delta1.mul(rho));
  const B = beta.add(sums.B2).add(delta.mul(sigma));
  // The paper adds ρ·(β + B1 + σ·δ) and subtracts ρσ·δ. Those two multiples of δ cancel.
  const C = sums.C.add(curve.G1.msm([A, key.beta1.add(sums.B1)], [sigma, rho]));
  return {
    proof: {
      ...{ pi_a: writePoint(A), pi_b: writePoint(B), pi_c: writePoint(C) },
      protocol: 'groth16',
      curve: SNARKJS_NAMES[curve.name][0],
    },
    publicSignals: decimalsOf(witness.slice(1, key.signalCount + 1).toBytes(), curve.Fr.byteLength),
  };
}

/**
 * Why a proof failed. A key holds β and the right matrix in both groups, so it can be blamed if
 * the two copies differ. Other damage cannot be told from a wrong witness.
 */
export function explainFailure({ curve, key }: ProverContext, sums: Sums): PairlightError {
  return areCopies(curve, key.beta1.add(sums.B1), key.verificationKey.beta.add(sums.B2))
    ? badWitness(
        'gives a proof that does not verify. It breaks a constraint, or was computed for another ' +
          'circuit. If the witness is right, the key is damaged: run `snarkjs zkey verify`',
      )
    : badFile(ZKEY, 'is damaged or reordered: its points in G1 do not match their copies in G2');
}

export function exportKey(curve: PairingCurve, key: VerificationKey): ExportedKey {
  const product = decimalsOf(curve.pairing(key.alpha, key.beta).toBytes(), curve.G1.byteLength);
  return {
    protocol: 'groth16',
    curve: SNARKJS_NAMES[curve.name][0],
    nPublic: key.IC.length - 1,
    vk_alpha_1: writePoint(key.alpha),
    vk_beta_2: writePoint(key.beta),
    vk_gamma_2: writePoint(key.gamma),
    vk_delta_2: writePoint(key.delta),
    // The twelve coefficients are nested as the tower is: 2 × 3 × 2.
    vk_alphabeta_12: [0, 6].map((i) => [0, 2, 4].map((j) => product.slice(i + j, i + j + 2))),
    IC: key.IC.map((point) => writePoint(point)),
  };
}
