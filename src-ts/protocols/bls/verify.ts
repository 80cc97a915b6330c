/** Every check comes to one equation: the product of e(key, hashed) is e(generator, signature). */
import { requireArray, requireObject } from '../../api/arguments.ts';
import { readMessage } from '../../api/bytes.ts';
import { bytesToHex } from '../../api/hex.ts';
import { MAX_ITEMS } from '../../api/limits.ts';
import type { Pair, PreparedG2 } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { readFields } from '../shared/bare.ts';
import { createHashes } from '../shared/hashes.ts';
import { batchWeights } from '../shared/randomness.ts';
import type { AnyPoint } from '../shared/sides.ts';
import { preparedIfG2, type PublicKey, type PublicKeys } from './public-keys.ts';
import type { Suite } from './suite.ts';
import type { BlsWithProofs } from './types.ts';

type Verifiers = Pick<
  BlsWithProofs,
  'verify' | 'aggregateVerify' | 'verifyBatch' | 'popVerify' | 'fastAggregateVerify'
>;

/** The signature takes one more pair. */
const MAX_CLAIMS = MAX_ITEMS - 1;

/** That a key signed some bytes. */
interface Claim {
  readonly key: PublicKey;
  /** A call, so that a long list never holds a copy of each message. */
  readonly signed: () => Uint8Array;
}

/** False for an empty list too, which no verifier accepts. */
const areDefined = <T>(list: (T | undefined)[]): list is T[] =>
  list.length > 0 && list.every((item) => item !== undefined);

function groupBy<T>(items: readonly T[], nameOf: (item: T) => Uint8Array): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const name = bytesToHex(nameOf(item));
    const group = groups.get(name) ?? [];
    group.push(item);
    groups.set(name, group);
  }
  return [...groups.values()];
}

const sumOfKeys = (keys: readonly PublicKey[]): AnyPoint =>
  keys.map(({ point }) => point).reduce((sum, point) => sum.add(point));

export function createVerifiers(suite: Suite, publicKeys: PublicKeys): Verifiers {
  const { curve, keys, signatures } = suite;
  const hashes = createHashes(curve, 'bls');
  const digestOf = ({ signed }: Claim): Uint8Array => hashes.digest('message', [signed()]);
  let minusGenerator: AnyPoint | PreparedG2 | undefined;

  const readSignature = (encoded: unknown): AnyPoint | undefined =>
    readFields(encoded, (take) => take(suite.signatureField));

  /** Undefined for an invalid key. A malformed message throws even then. */
  function readClaim(publicKey: unknown, message: unknown, where = ''): Claim | undefined {
    const read = (): Uint8Array => readMessage(message, `The message${where}`);
    read();
    const key = publicKeys.read(publicKey, `The BLS public key${where}`);
    return key && { key, signed: () => suite.signedBytes(() => key.encoded, read()) };
  }

  function balances(pairs: readonly Pair[], signature: AnyPoint): boolean {
    minusGenerator ??= preparedIfG2(keys.generator.neg());
    return curve.pairingCheck([...pairs, suite.pair(minusGenerator, signature)]);
  }

  function isSigned(key: AnyPoint | PreparedG2, hashed: () => AnyPoint, encoded: unknown): boolean {
    const signature = readSignature(encoded);
    return signature !== undefined && balances([suite.pair(key, hashed())], signature);
  }

  /** Undefined if the keys cancel, which would let them sign anything with the identity. */
  function pairOfSharers(claims: readonly Claim[]): Pair | undefined {
    const [{ key, signed }] = claims;
    if (claims.length === 1) return suite.pair(key.paired, suite.hashMessage(signed()));
    const sum = sumOfKeys(claims.map((claim) => claim.key));
    return sum.isIdentity() ? undefined : suite.pair(sum, suite.hashMessage(signed()));
  }

  /** The weights go on the G1 side, and claims with the same G2 side share a pairing. */
  function weightedPairs(
    claims: readonly (Claim & { digest: Uint8Array; weight: bigint })[],
  ): Pair[] {
    const areKeysInG1 = keys.generator.group === 'G1';
    return groupBy(claims, ({ key, digest }) => (areKeysInG1 ? digest : key.encoded)).map(
      (group) => {
        const [{ key, signed }] = group;
        const weights = group.map(({ weight }) => weight);
        if (areKeysInG1) {
          const points = group.map((claim) => claim.key.point);
          return suite.pair(keys.msmVartime(points, weights), suite.hashMessage(signed()));
        }
        const hashed = group.map((claim) => suite.hashMessage(claim.signed()));
        return suite.pair(key.paired, signatures.msmVartime(hashed, weights));
      },
    );
  }

  return {
    verify(publicKey, message, signature) {
      const claim = readClaim(publicKey, message);
      return (
        !!claim && isSigned(claim.key.paired, () => suite.hashMessage(claim.signed()), signature)
      );
    },

    popVerify(publicKey, proof) {
      const key = publicKeys.read(publicKey);
      return !!key && isSigned(key.paired, () => suite.hashKey(key.encoded), proof);
    },

    fastAggregateVerify(keyList, message, signature) {
      const signed = readMessage(message, 'The message');
      const signers = requireArray(keyList, 'The list of public keys').map((key, i) =>
        publicKeys.read(key, `The BLS public key at index ${i}`),
      );
      if (!areDefined(signers)) return false;
      const sum = sumOfKeys(signers);
      return !sum.isIdentity() && isSigned(sum, () => suite.hashMessage(signed), signature);
    },

    aggregateVerify(keyList, messageList, encoded) {
      const signers = requireArray(keyList, 'The list of public keys', MAX_CLAIMS);
      const messages = requireArray(messageList, 'The list of messages');
      if (signers.length !== messages.length) {
        throw new PairlightError(
          'invalid-length',
          `There are ${signers.length} public keys but ${messages.length} messages: give one for each.`,
        );
      }
      const claims = signers.map((key, i) => readClaim(key, messages[i], ` at index ${i}`));
      const signature = readSignature(encoded);
      if (!signature || !areDefined(claims)) return false;
      const byMessage = groupBy(claims, digestOf);
      if (suite.scheme === 'basic' && byMessage.length < claims.length) return false;
      const pairs = byMessage.map(pairOfSharers);
      return areDefined(pairs) && balances(pairs, signature);
    },

    verifyBatch(batch) {
      const items = requireArray(batch, 'The batch', MAX_CLAIMS).map((item, i) => {
        const where = `Item ${i} of the batch`;
        const fields = requireObject(item, where, '{ publicKey, message, signature }');
        const claim = readClaim(fields.publicKey, fields.message, ` of item ${i}`);
        const signature = readSignature(fields.signature);
        return claim && signature && { ...claim, signature, digest: digestOf(claim) };
      });
      if (!areDefined(items)) return false;
      const fixed = items.flatMap(({ key, digest, signature }) => [key.encoded, digest, signature]);
      const weights = batchWeights(hashes, fixed, items.length);
      const sum = signatures.msmVartime(
        items.map(({ signature }) => signature),
        weights,
      );
      return balances(
        weightedPairs(items.map((item, i) => ({ ...item, weight: weights[i] }))),
        sum,
      );
    },
  };
}
