/**
 * Identity-based signatures (Cha and Cheon, PKC 2003): a signer's public key is their name.
 *
 *     master keys   s, and P = s·Q for the generator Q of G2
 *     user key      D = s·A, where A is the identity hashed to G1
 *     signature     U = x·A and V = (x + h)·D, for a nonce x and h = H(P, identity, U, message)
 *     check         e(V, Q) = e(U + h·A, P)
 *
 * A signature is 96 bytes on BLS12-381. The holder of s can sign as anyone. See docs/ibs.md.
 * @module
 */
import type { PairingCurve } from '../../api/types.ts';
import { requireCurve } from '../shared/curve.ts';
import { readIdentity } from '../shared/identity.ts';
import { randomSecret } from '../shared/randomness.ts';
import { createContext } from './context.ts';
import { createSigner, signOnce } from './sign.ts';
import type { Ibs } from './types.ts';
import { createVerifier, verifyOnce } from './verify.ts';

export type { Identity } from '../shared/identity.ts';
export type * from './types.ts';

/** Cha-Cheon signatures on a loaded curve. */
export function ibs<C extends string>(curve: PairingCurve<C>): Ibs {
  requireCurve(curve, 'ibs');
  const context = createContext(curve);
  const { masterSecretKeys, masterPublicKeys, userKeys } = context;
  const Q = curve.G2.generator;

  return Object.freeze<Ibs>({
    setup() {
      const s = randomSecret(curve.Fr);
      return {
        masterSecretKey: masterSecretKeys.write({ s }),
        masterPublicKey: masterPublicKeys.write({ P: Q.mul(s) }),
      };
    },
    masterPublicKey(masterSecretKey) {
      const { s } = masterSecretKeys.read(masterSecretKey);
      return masterPublicKeys.write({ P: Q.mul(s) });
    },
    extract(masterSecretKey, identity) {
      const { s } = masterSecretKeys.read(masterSecretKey);
      const id = readIdentity(identity, 'The identity');
      return userKeys.write({ D: context.identityPoint(id).mul(s), encodedP: Q.mul(s), id });
    },
    sign: (key, message) => signOnce(context, key, message),
    verify: (masterPublicKey, id, message, signature) =>
      verifyOnce(context, masterPublicKey, { id, message, signature }),
    signer: (key) => createSigner(context, key),
    verifier: (masterPublicKey) => createVerifier(context, masterPublicKey),
  });
}
