/** The one curve of this profile. */
import type * as api from '../../../api/types.ts';

export type Curve = api.PairingCurve<'bn254cx'>;
export type Scalar = api.Scalar<'bn254cx'>;
export type G1Point = api.G1Point<'bn254cx'>;
export type G2Point = api.G2Point<'bn254cx'>;
export type PreparedG2 = api.PreparedG2<'bn254cx'>;
export type GTElement = api.GTElement<'bn254cx'>;

/** p. */
export const MODULUS = 0x2400000008702a0db0bddf647a6366d3243fd6ee18093ee1be6623ef5c1b55b3n;

/** The length of a scalar, an element of Fp and a digest alike. */
export const WORD_BYTES = 32;
