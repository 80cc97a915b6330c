/**
 * Threshold BLS (Boldyreva, PKC 2003). A share of a key is itself a BLS key, and a signature is
 * linear in its key. So the signatures of enough shares interpolate to the whole key's signature.
 */
import { requireArray, wrongType } from '../../api/arguments.ts';
import { MAX_AUTHORITIES } from '../../api/limits.ts';
import { requireFields, synonymOf } from '../../api/options.ts';
import { PairlightError } from '../../errors.ts';
import { createHashes } from '../shared/hashes.ts';
import { lagrangeWeights, readQuorum, splitSecret } from '../shared/shamir.ts';
import type { Suite } from './suite.ts';
import type { BlsSplitKey } from './types.ts';

/** What Herumi's bls lets a dealer choose. */
const HERUMI_OPTIONS = {
  ...Object.fromEntries(
    ['ids', 'indices', 'indexes'].map((key) => [key, 'shares[i] always has the index i + 1']),
  ),
  coefficients: 'shares are always random',
};

/** In the 'aug' scheme each share would sign its own public key, and so a different message. */
function refuseAugmented({ scheme }: Suite, name: string): void {
  if (scheme !== 'aug') return;
  const message = `${name} cannot work in the 'aug' scheme: pass 'pop' or 'basic' to bls.`;
  throw new PairlightError('invalid-argument', message);
}

export function split(suite: Suite, secretKey: unknown, quorum: unknown): BlsSplitKey {
  refuseAugmented(suite, 'split');
  const secret = suite.readSecretKey(secretKey);
  const values = splitSecret(
    createHashes(suite.curve, 'bls'),
    secret,
    readQuorum(quorum, HERUMI_OPTIONS),
  );
  const [publicKey, ...publicShares] = values.map((value) =>
    suite.encode(suite.keys.generator.mul(value)),
  );
  return { publicKey, publicShares, shares: values.slice(1).map((share) => share.toBytes()) };
}

function readIndex({ curve }: Suite, value: unknown, role: string): bigint {
  if (typeof value !== 'number' && typeof value !== 'bigint') {
    throw wrongType(role, 'a number or a bigint', value);
  }
  const index = typeof value === 'bigint' || Number.isSafeInteger(value) ? BigInt(value) : 0n;
  if (index > 0n && index < curve.Fr.order) return index;
  throw new PairlightError(
    'out-of-range',
    `${role} must be a whole number from 1 up, below the group order: shares[0] has the index 1.`,
  );
}

export function recover(suite: Suite, list: unknown): Uint8Array<ArrayBuffer> {
  refuseAugmented(suite, 'recover');
  const partials = requireArray(list, 'The list of partial signatures', MAX_AUTHORITIES).map(
    (item, i) => {
      const { index, signature } = requireFields(item, `Item ${i}`, ['index', 'signature'], {
        id: synonymOf('index'),
      });
      return {
        index: readIndex(suite, index, `The index of item ${i}`),
        point: suite.readSignature(signature, `The signature of item ${i}`),
      };
    },
  );
  const indices = partials.map(({ index }) => index);
  if (indices.length === 0) {
    throw new PairlightError('invalid-shares', 'There are no partial signatures to recover from.');
  }
  const repeat = indices.findIndex((index, i) => indices.indexOf(index) < i);
  if (repeat >= 0) {
    const message = `Item ${repeat} repeats an earlier index: give one signature for each share.`;
    throw new PairlightError('invalid-shares', message);
  }
  // The weights are public, but a signature may be a secret, as it is in tlock and in vetKeys.
  const points = partials.map(({ point }) => point);
  const signature = suite.signatures.msm(points, lagrangeWeights(suite.curve.Fr, indices));
  if (!signature.isIdentity()) return suite.encode(signature);
  const message = "The partial signatures give the identity, which is no key's signature.";
  throw new PairlightError('invalid-shares', message);
}
