/** The key formats and hashes of Cha-Cheon on one curve, as docs/formats.md gives them. */
import { readMessage } from '../../api/bytes.ts';
import type { G1Point, G2Point, PairingCurve, Scalar } from '../../api/types.ts';
import { createHashes, type Hashes } from '../shared/hashes.ts';
import { bytesField, pointField, scalarField } from '../shared/key-fields.ts';
import { keyFormat, type KeyFormat } from '../shared/key-format.ts';

/** Whom a signature is by: an identity under a master public key, which is here compressed. */
export interface Signatory {
  readonly encodedP: Uint8Array;
  readonly id: Uint8Array;
}

export interface Context<C extends string> {
  readonly curve: PairingCurve<C>;
  readonly hashes: Hashes<C, 'identity' | 'message' | 'challenge' | 'nonce' | 'batch' | 'weight'>;
  readonly masterSecretKeys: KeyFormat<{ s: Scalar<C> }>;
  readonly masterPublicKeys: KeyFormat<{ P: G2Point<C> }>;
  readonly userKeys: KeyFormat<{ D: G1Point<C> } & Signatory>;
  /** A, the point of an identity. */
  identityPoint(id: Uint8Array): G1Point<C>;
  /** The one pass over a message: the nonce and the challenge both hash this in its place. */
  digestMessage(message: unknown, role?: string): Uint8Array;
  /** h. */
  challenge(signatory: Signatory, encodedU: Uint8Array, digest: Uint8Array): Scalar<C>;
}

export function createContext<C extends string>(curve: PairingCurve<C>): Context<C> {
  const { name, Fr, G1, G2 } = curve;
  const hashes: Context<C>['hashes'] = createHashes(curve, 'ibs');
  return {
    curve,
    hashes,
    masterSecretKeys: keyFormat(name, 'IBS master secret key', { s: scalarField(Fr) }),
    masterPublicKeys: keyFormat(name, 'IBS master public key', { P: pointField(G2) }),
    userKeys: keyFormat(name, 'IBS user key', {
      D: pointField(G1),
      encodedP: bytesField(G2.byteLength),
      id: bytesField(),
    }),
    identityPoint: (id) => hashes.toG1('identity', [id]),
    digestMessage: (message, role = 'The message') =>
      hashes.digest('message', [readMessage(message, role)]),
    challenge: ({ encodedP, id }, encodedU, digest) =>
      hashes.toScalar('challenge', [encodedP, id, encodedU, digest]),
  };
}
