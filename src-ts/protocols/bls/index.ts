/**
 * BLS signatures, as in draft-irtf-cfrg-bls-signature-07. They are short and deterministic, and any
 * number of them can be added into one aggregate signature.
 *
 *     keys        sk, and pk = sk·g for the generator g of G1 or G2
 *     signature   sk·H(message), where H hashes to the other of the two groups
 *     check       e(pk, H(message)) = e(g, signature)
 *
 * The default options are Ethereum's. See docs/schemes/bls.md.
 * @module
 */
import { requireArray } from '../../api/arguments.ts';
import { readMessage } from '../../api/bytes.ts';
import { publicObject, refuseSurplus } from '../../api/surplus.ts';
import type { PairingCurve, Scalar } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { requireCurve } from '../shared/curve.ts';
import { refuseSeed } from '../shared/refuse-seed.ts';
import { deriveChild, keyGen } from './key-gen.ts';
import { createPublicKeys } from './public-keys.ts';
import { createSuite } from './suite.ts';
import { recover, split } from './threshold.ts';
import type { Bls, BlsOptions, BlsWithProofs } from './types.ts';
import { createVerifiers } from './verify.ts';

export type { AsyncBatchOptions } from '../shared/async-batch.ts';
export type * from './types.ts';

type BlsCurve = PairingCurve<'bls12-381'> | PairingCurve<'bn254'>;

/** BLS signatures with proofs of possession, on a loaded BLS12-381. */
export function bls(
  curve: PairingCurve<'bls12-381'>,
  options?: BlsOptions & { readonly scheme?: 'pop' | undefined },
): BlsWithProofs;
/** BLS signatures in any of the draft's schemes. */
export function bls(
  curve: PairingCurve<'bls12-381'> | PairingCurve<'bn254'>,
  options: BlsOptions,
): Bls;
export function bls(curve: BlsCurve, options?: BlsOptions, ...surplus: unknown[]): Bls {
  refuseSurplus('bls', 2, [curve, options, ...surplus]);
  requireCurve(curve, 'bls', ['bls12-381', 'bn254']);
  const suite = createSuite(curve, options);
  const publicKeys = createPublicKeys(suite);
  const verifiers = createVerifiers(suite, publicKeys);
  const encodedKeyOf = (sk: Scalar): Uint8Array<ArrayBuffer> =>
    suite.encode(suite.keys.generator.mul(sk));

  /**
   * Refuses a function that is safe only with proofs of possession. Without such proofs, an
   * attacker can choose a rogue key that cancels the other keys in a sum.
   */
  function requireProofs(name: string): void {
    if (suite.scheme === 'pop') return;
    throw new PairlightError(
      'invalid-argument',
      `${name} belongs to the 'pop' scheme, not '${suite.scheme}': pass { scheme: 'pop' } to bls.`,
    );
  }

  const scheme: BlsWithProofs = {
    ...verifiers,
    keyPair(...args: unknown[]) {
      refuseSeed(args[0], 'to derive a key from a seed, call keyGen and then publicKey');
      const sk = keyGen(curve.Fr, undefined, undefined);
      return { secretKey: sk.toBytes(), publicKey: encodedKeyOf(sk) };
    },
    keyGen: (material, settings) => keyGen(curve.Fr, material, settings).toBytes(),
    deriveChild: (key, index) => deriveChild(curve.Fr, suite.readSecretKey(key), index).toBytes(),
    publicKey: (secretKey) => encodedKeyOf(suite.readSecretKey(secretKey)),
    keyValidate: (publicKey) => publicKeys.read(publicKey) !== undefined,
    prepare: (publicKey) => publicKeys.prepare(publicKey),
    sign(secretKey, message) {
      const sk = suite.readSecretKey(secretKey);
      const signed = suite.signedBytes(() => encodedKeyOf(sk), readMessage(message, 'The message'));
      return suite.encode(suite.hashMessage(signed).mul(sk));
    },
    aggregate(list) {
      const given = requireArray(list, 'The list of signatures');
      if (given.length === 0) {
        throw new PairlightError('invalid-length', 'There are no signatures to aggregate.');
      }
      let sum = suite.signatures.identity;
      for (const [i, signature] of given.entries()) {
        sum = sum.add(suite.readSignature(signature, `The signature at index ${i}`));
      }
      return suite.encode(sum);
    },
    split: (secretKey, quorum) => split(suite, secretKey, quorum),
    recover: (partials) => recover(suite, partials),
    aggregatePublicKeys(list) {
      requireProofs('aggregatePublicKeys');
      return suite.encode(publicKeys.sum(requireArray(list, 'The list of public keys')));
    },
    popProve(secretKey) {
      requireProofs('popProve');
      const sk = suite.readSecretKey(secretKey);
      return suite.encode(suite.hashKey(encodedKeyOf(sk)).mul(sk));
    },
    popVerify(publicKey, proof) {
      requireProofs('popVerify');
      return verifiers.popVerify(publicKey, proof);
    },
    fastAggregateVerify(keyList, message, signature) {
      requireProofs('fastAggregateVerify');
      return verifiers.fastAggregateVerify(keyList, message, signature);
    },
  };
  return publicObject(scheme, { unsupported: suite.restated, async: ['verifyBatchAsync'] });
}
