/**
 * Issues, checks and combines partial keys. For an identity's point A, authority i issues Dᵢ =
 * sᵢ·A. Lagrange interpolation over any quorum of partial keys gives the user's key D = s·A.
 */
import { requireArray } from '../../api/arguments.ts';
import { equalBytes, isEncoded } from '../../api/bytes.ts';
import { MAX_AUTHORITIES } from '../../api/limits.ts';
import type { G1Point } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { isMasterMultiple, type Owner } from '../shared/identity-keys.ts';
import { readIdentity } from '../shared/identity.ts';
import { naming, unlessMalformed } from '../shared/malformed.ts';
import { type Context, type PublicShares } from './context.ts';
import { lagrangeWeights } from '../shared/shamir.ts';
import type { Threshold } from './types.ts';

type PartialKey<C extends string> = { readonly index: number; readonly D: G1Point<C> } & Owner;

/**
 * Codes that `verifyPartial` rethrows: a well-formed key of another kind, curve or version is the
 * caller's mix-up, and not a sign that an authority cheated.
 */
const FOREIGN = ['wrong-key-kind', 'mixed-curves', 'unsupported-version'] as const;

const refusal = (message: string): PairlightError => new PairlightError('invalid-shares', message);

export function partialKeySteps<C extends string>(
  context: Context<C>,
): Pick<Threshold, 'extractPartial' | 'verifyPartial' | 'combine'> {
  const { curve, shares, partialKeys, userKeys } = context;

  /**
   * The fault of a partial key, as the end of an error's sentence. Undefined if the key is valid.
   */
  function faultOf(known: PublicShares<C>, id: Uint8Array, key: PartialKey<C>): string | undefined {
    if (!equalBytes(key.encodedP, known.encodedP)) return 'is for another master key';
    if (!equalBytes(key.id, id)) return 'is for another identity';
    if (key.index > known.count)
      return `is invalid, since there are only ${known.count} authorities`;
    const fits = isMasterMultiple(
      curve,
      key.D,
      context.identityPoint(id),
      known.pointAt(key.index),
    );
    return fits ? undefined : 'does not fit its public share';
  }

  return {
    extractPartial(share, identity) {
      const { index, s, encodedP } = shares.read(share);
      const id = readIdentity(identity, 'The identity');
      const D = context.identityPoint(id).mul(s);
      return partialKeys.write({ index: Uint8Array.of(index), D, encodedP, id });
    },

    verifyPartial(publicShares, identity, encoded) {
      const known = context.readPublicShares(publicShares);
      const id = readIdentity(identity, 'The identity');
      const key = isEncoded(encoded) && unlessMalformed(() => partialKeys.read(encoded), FOREIGN);
      return !!key && faultOf(known, id, key) === undefined;
    },

    combine(publicShares, identity, list) {
      const known = context.readPublicShares(publicShares);
      const id = readIdentity(identity, 'The identity');
      const given = requireArray(list, 'The list of partial keys', MAX_AUTHORITIES);
      // Each key holds a copy of the identity, which may be long, so only its point is kept.
      const points = new Map<number, G1Point<C>>();
      for (const [i, encoded] of given.entries()) {
        const role = `partialKeys[${i}]`;
        const key = naming(role, () => partialKeys.read(encoded, role));
        const fault = points.has(key.index) ? 'comes twice' : faultOf(known, id, key);
        if (fault) throw refusal(`${role}, from authority ${key.index}, ${fault}: leave it out.`);
        points.set(key.index, key.D);
      }
      if (points.size < known.threshold) {
        throw refusal(
          `It takes ${known.threshold} partial keys, but there are ${points.size}: ` +
            'ask more authorities.',
        );
      }

      const D = curve.G1.msm([...points.values()], lagrangeWeights(curve.Fr, [...points.keys()]));
      if (!isMasterMultiple(curve, D, context.identityPoint(id), known.pointAt(0))) {
        throw refusal('The public shares do not fit their master public key: get a good copy.');
      }
      return userKeys.write({ D, encodedP: known.encodedP, id });
    },
  };
}
