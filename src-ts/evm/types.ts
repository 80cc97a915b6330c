/**
 * The public types of `pairlight/evm`. Each function takes a precompile's input and gives its
 * output, in the EIP's own encoding. It throws where the EIP says that the call fails. The
 * functions are synchronous, may be destructured, and take a time that depends on their input.
 */
import type { BytesOrHex, LoadOptions } from '../api/types.ts';

export type Precompile = (input: BytesOrHex) => Uint8Array<ArrayBuffer>;

/** EIP-2537, on BLS12-381. */
export interface BlsPrecompiles {
  /** 0x0b. The points must be on the curve, but may be outside the subgroup. */
  readonly addG1: Precompile;
  /** 0x0c. */
  readonly msmG1: Precompile;
  /** 0x0d. The points must be on the curve, but may be outside the subgroup. */
  readonly addG2: Precompile;
  /** 0x0e. */
  readonly msmG2: Precompile;
  /** 0x0f. */
  readonly pairingCheck: Precompile;
  /** 0x10. */
  readonly mapFPtoG1: Precompile;
  /** 0x11. */
  readonly mapFP2toG2: Precompile;
}

/** EIP-196 and EIP-197, on bn254. */
export interface Bn254Precompiles {
  /** 0x06. A short input is padded with zeros, and a long one is cut, as the EIP says. */
  readonly add: Precompile;
  /** 0x07. Its input is padded or cut too. */
  readonly mul: Precompile;
  /** 0x08. An empty input gives 1. */
  readonly pairing: Precompile;
}

/** The options `bls` and `bn254` of `@ethereumjs/evm`. */
export interface Precompiles {
  readonly bls: BlsPrecompiles;
  readonly bn254: Bn254Precompiles;
}

export interface PrecompileOptions {
  /** As for `load`. */
  readonly engine?: LoadOptions['engine'];
  /**
   * Precompiled modules, for hosts that forbid compiling wasm at run time. Each key is the name of a
   * file `pairlight/wasm/<name>.simd.wasm`.
   */
  readonly modules?:
    | Readonly<Partial<Record<'bls12-381' | 'vectors-bls12-381' | 'bn254', object | undefined>>>
    | undefined;
}
