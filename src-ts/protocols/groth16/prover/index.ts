/**
 * Makes Groth16 proofs from snarkjs's files: a proving key (.zkey) and a witness (.wtns). snarkjs
 * and its Solidity verifiers accept them. See docs/guides/proving.md.
 * @module
 */
import { readJobOptions } from '../../../api/jobs.ts';
import { requireOptions } from '../../../api/options.ts';
import { publicObject, refuseSurplus } from '../../../api/surplus.ts';
import type { Binary, PairingCurve } from '../../../api/types.ts';
import { requireCurve } from '../../shared/curve.ts';
import { loadVectorsWith } from '../../shared/vectors.ts';
import { SNARKJS_NAMES } from '../json.ts';
import { requireSoundKey } from '../key.ts';
import type { Groth16CurveName } from '../types.ts';
import { createVerifier } from '../verify.ts';
import { drawBlinding, explainFailure, exportKey, writeProof } from './proof.ts';
import { decodeProvingKey, decodeVerificationKey } from './proving-key.ts';
import { computeSums, type ProverContext } from './sums.ts';
import type { Prover, ProverOptions } from './types.ts';
import { readWitness } from './witness.ts';
import { readWorkers } from './workers.ts';
import { readLayout } from './zkey-layout.ts';

export type { CancelSignal, JobOptions, JobProgress } from '../../../api/jobs.ts';
export type * from './types.ts';

function createProver(context: ProverContext): Prover {
  const { curve, vectors, key } = context;
  const verifier = createVerifier(curve, key.verificationKey);
  const prover: Prover = {
    verificationKey: () => exportKey(curve, key.verificationKey),
    async proveVartime(file, options) {
      const settings = readJobOptions(requireOptions(options, ['signal', 'onProgress']));
      const witness = readWitness(curve, vectors, key.variableCount, file);
      const sums = await computeSums(context, witness, settings);
      const result = writeProof(context, witness, sums, drawBlinding(curve, sums));
      if (verifier.verify(result.publicSignals, result.proof)) return result;
      throw explainFailure(context, sums);
    },
  };
  return publicObject(prover, { async: ['proveVartime'] });
}

/**
 * Reads a proving key, once for any number of proofs. Leave `zkey` unchanged until the promise
 * settles; the prover keeps no reference to it.
 */
export function loadProver<C extends Groth16CurveName>(
  curve: PairingCurve<C>,
  zkey: Binary,
  options?: ProverOptions,
): Promise<Prover>;
export async function loadProver(
  curve: PairingCurve,
  zkey: unknown,
  options?: unknown,
  ...surplus: unknown[]
): Promise<Prover> {
  refuseSurplus('loadProver', 3, [curve, zkey, options, ...surplus]);
  requireCurve(curve, 'loadProver', Object.keys(SNARKJS_NAMES));
  const settings = requireOptions(options, ['pool', 'engine', 'module', 'unsafeAllowForgeableKey']);
  const workers = readWorkers(curve, settings.pool);
  const vectors = await loadVectorsWith(curve, settings);
  // No await from here on, so the bytes that are decoded are the bytes that were checked.
  const layout = readLayout(curve, zkey);
  const verificationKey = decodeVerificationKey(vectors, layout);
  requireSoundKey(verificationKey, settings);
  const key = decodeProvingKey(curve, vectors, layout, verificationKey);
  return createProver({ curve, vectors, workers, key });
}
