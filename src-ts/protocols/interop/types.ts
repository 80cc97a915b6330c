/** The public types of `pairlight/interop`. */
import type { BytesOrHex, G1Point, G2Point, Scalar } from '../../api/types.ts';

/** The curves that mcl has too. It calls them BLS12_381, BN_SNARK1 and BN254. */
export type MclCurveName = 'bls12-381' | 'bn254' | 'bn254-nogami';

/**
 * The bytes of mcl's `serialize` and `deserialize`. Readers make every check that `fromBytes` does.
 * Time depends only on whether an input is valid, or is the identity. All may be destructured.
 */
export interface MclFormat<C extends string = string> {
  readScalar(bytes: BytesOrHex): Scalar<C>;
  writeScalar(scalar: Scalar<C>): Uint8Array<ArrayBuffer>;
  readG1(bytes: BytesOrHex): G1Point<C>;
  writeG1(point: G1Point<C>): Uint8Array<ArrayBuffer>;
  readG2(bytes: BytesOrHex): G2Point<C>;
  writeG2(point: G2Point<C>): Uint8Array<ArrayBuffer>;
}
