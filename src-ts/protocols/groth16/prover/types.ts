/** The public types of `pairlight/groth16/prover`. */
import type { JobOptions } from '../../../api/jobs.ts';
import type { Binary } from '../../../api/types.ts';
import type { VectorOptions } from '../../../api/vectors/types.ts';
import type { Groth16KeyOptions } from '../types.ts';

/** The options of `loadProver`. `engine` and `module` are those of `loadVectors`. */
export interface ProverOptions extends Groth16KeyOptions, VectorOptions {
  /** From `createPool` in `pairlight/pool`. Without a pool, the calling thread does the work. */
  readonly pool?: { readonly threads: number } | undefined;
}

/** A new proof, exactly as snarkjs writes it to proof.json and public.json. */
export interface ProverResult {
  proof: { pi_a: string[]; pi_b: string[][]; pi_c: string[]; protocol: 'groth16'; curve: string };
  publicSignals: string[];
}

/** A verification key, exactly as `snarkjs zkey export verificationkey` writes it. */
export interface ExportedKey {
  protocol: 'groth16';
  curve: string;
  nPublic: number;
  vk_alpha_1: string[];
  vk_beta_2: string[][];
  vk_gamma_2: string[][];
  vk_delta_2: string[][];
  vk_alphabeta_12: string[][][];
  IC: string[][];
}

/** Makes the proofs of one circuit. The functions may be destructured, and proofs may overlap. */
export interface Prover {
  /** The key that verifies this prover's proofs. */
  verificationKey(): ExportedKey;
  /**
   * Proves knowledge of a witness, given as the bytes of a .wtns file. The proof is verified before
   * it is returned, so a witness that breaks a constraint rejects with `invalid-witness`.
   *
   * **Its time and its memory accesses depend on the witness.** The proof itself reveals nothing.
   * Progress is in units of no fixed size: use `done / total`.
   */
  proveVartime(witness: Binary, options?: JobOptions): Promise<ProverResult>;
}
