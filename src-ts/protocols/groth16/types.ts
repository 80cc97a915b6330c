/** The public types of `pairlight/groth16`. Keys, proofs and signals are in snarkjs's JSON. */

/** The curves that snarkjs writes proofs for. */
export type Groth16CurveName = 'bn254' | 'bls12-381';

/**
 * A whole number, as a bigint or in decimal with no sign, space or leading zero. So a number has
 * only one spelling in JSON, and a nullifier may be stored as it came.
 */
export type Decimal = string | bigint;

/** `[x, y, '1']` or `[x, y]`. The identity is `['0', '1', '0']`. */
export type G1Json = readonly Decimal[];

/** As {@link G1Json}, but each entry is a pair `[c0, c1]`. */
export type G2Json = readonly (readonly Decimal[])[];

/** What `snarkjs zkey export verificationkey` writes. */
export interface Groth16Key {
  readonly protocol?: string | undefined;
  readonly curve?: string | undefined;
  readonly nPublic?: number | undefined;
  readonly vk_alpha_1: G1Json;
  readonly vk_beta_2: G2Json;
  readonly vk_gamma_2: G2Json;
  readonly vk_delta_2: G2Json;
  /** e(α, β). A verifier computes that value, and never trusts this copy of it. */
  readonly vk_alphabeta_12?: readonly G2Json[] | undefined;
  readonly IC: readonly G1Json[];
}

/** The content of snarkjs's proof.json. */
export interface Groth16Proof {
  readonly pi_a: G1Json;
  readonly pi_b: G2Json;
  readonly pi_c: G1Json;
  readonly protocol?: string | undefined;
  readonly curve?: string | undefined;
}

/** A proof, with the public signals that it is about. */
export interface Groth16Claim {
  readonly publicSignals: readonly Decimal[];
  readonly proof: Groth16Proof;
}

export interface Groth16KeyOptions {
  /**
   * **Anyone can forge proofs for a key that needs this.** It allows a key in which two of β, γ and
   * δ are equal, as snarkjs writes if either phase of a setup had no contribution. It is for tests.
   */
  readonly unsafeAllowForgeableKey?: boolean | undefined;
}

/** Verifies the proofs of one circuit. The functions may be destructured. */
export interface Groth16Verifier {
  /** How many public signals a proof has: the circuit's outputs, and then its public inputs. */
  readonly signalCount: number;
  /**
   * False for a wrong or malformed proof, and for signals that are too few, too many, not
   * {@link Decimal}, or not below the group order. Throws if `publicSignals` is not an array.
   */
  verify(publicSignals: readonly Decimal[], proof: Groth16Proof): boolean;
  /**
   * Whether every proof is valid, at about half the cost of checking each. False when empty. Throws
   * for an item that is not an object with an array `publicSignals`.
   */
  verifyBatch(claims: readonly Groth16Claim[]): boolean;
}

/** The arguments of `verifyProof` in the contract from `snarkjs zkey export solidityverifier`. */
export type SolidityCalldata = [
  a: [bigint, bigint],
  b: [[bigint, bigint], [bigint, bigint]],
  c: [bigint, bigint],
  publicSignals: bigint[],
];

/** Groth16 on one curve. */
export interface Groth16 {
  /** Checks and prepares a key, given as an object or as JSON text. Throws for a bad key. */
  verifier(key: Groth16Key | string, options?: Groth16KeyOptions): Groth16Verifier;
  /**
   * Arranges a proof for a Solidity verifier, on bn254 only. Throws for a malformed proof or
   * signal, and says which. It does not verify the proof.
   */
  solidityCalldata(publicSignals: readonly Decimal[], proof: Groth16Proof): SolidityCalldata;
}
