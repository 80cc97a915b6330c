/**
 * BLS verification of single signatures, aggregates and batches (sections 2.7, 2.9 and 3 of the BLS
 * draft). Each check has the form ∏ e(key, H(message)) = e(generator, signature).
 */
import { requireArray } from '../../api/arguments.ts';
import { isEncoded, readMessage } from '../../api/bytes.ts';
import { bytesToHex } from '../../api/hex.ts';
import { MAX_ITEMS } from '../../api/limits.ts';
import { requireFields, type Unsupported } from '../../api/options.ts';
import { publicObject } from '../../api/surplus.ts';
import type { Pair, PreparedG2 } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { type Batch, holdsAsync } from '../shared/async-batch.ts';
import { everyChunk } from '../shared/batches.ts';
import { createHashes } from '../shared/hashes.ts';
import { batchWeights } from '../shared/randomness.ts';
import type { AnyPoint } from '../shared/sides.ts';
import { groupEqual } from './equal-messages.ts';
import { preparedIfG2, type PublicKey, type PublicKeys } from './public-keys.ts';
import type { Suite } from './suite.ts';
import type { BlsVerifier, BlsWithProofs } from './types.ts';

type Verifiers = Pick<
  BlsWithProofs,
  | 'verify'
  | 'verifier'
  | 'aggregateVerify'
  | 'verifyBatch'
  | 'verifyBatchAsync'
  | 'popVerify'
  | 'fastAggregateVerify'
>;

/** The most signers in one call. The signature needs one more pair in the product of pairings. */
const MAX_CLAIMS = MAX_ITEMS - 1;

/** The claim that `key` signed some bytes. */
interface Claim {
  readonly key: PublicKey;
  /** Builds the signed bytes on demand, so that a long list never holds a copy of every message. */
  readonly signed: () => Uint8Array;
}

/** A pairing's operands, computed on demand so that no message is hashed after a failure. */
type PendingPair = () => Pair;

interface BatchClaim extends Claim {
  readonly signature: AnyPoint;
  /** A digest of the signed bytes. */
  readonly digest: Uint8Array;
}

/** An item of a batch, whose values are not yet checked. */
interface BatchItem {
  /** As the caller gave it. Absent in the batch of a verifier, which has one key for all. */
  readonly publicKey?: unknown;
  readonly keyOf: () => PublicKey | undefined;
  readonly message: unknown;
  readonly signature: unknown;
}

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

/**
 * Turns the 64-bit halves of a weight into low + high·z², where z is BLS12-381's seed. G1's
 * endomorphism multiplies by ±z², so such a weight takes half the doublings. Distinct weights stay
 * distinct and non-zero modulo r, since 2^64 < z² and 2^65·z² < r.
 */
const acrossEndomorphism = (weight: bigint): bigint =>
  (weight % 2n ** 64n) + (weight >> 64n) * 0xd201000000010000n ** 2n;

export function createVerifiers(suite: Suite, publicKeys: PublicKeys): Verifiers {
  const { curve, keys, signatures } = suite;
  const hashes = createHashes(curve, 'bls');
  const spread = curve.name === 'bls12-381' ? acrossEndomorphism : (weight: bigint) => weight;
  const digestOf = (signed: Uint8Array): Uint8Array => hashes.digest('message', [signed]);
  // The scheme's options that are checked if a batch item repeats them. `hash` and `signatures` are
  // left out, because in an item those names are more likely the caller's own data.
  const { dst, scheme } = suite.restated;
  const unsupportedInItems = { dst, DST: dst, scheme };
  let minusGenerator: AnyPoint | PreparedG2 | undefined;

  /** Returns undefined for an invalid key. A malformed message throws, whatever the key is. */
  function claimOf(
    keyOf: () => PublicKey | undefined,
    message: unknown,
    where = '',
  ): Claim | undefined {
    const read = (): Uint8Array => readMessage(message, `The message${where}`);
    read();
    const key = keyOf();
    return key && { key, signed: () => suite.signedBytes(() => key.encoded(), read()) };
  }

  const readClaim = (publicKey: unknown, message: unknown, where = ''): Claim | undefined =>
    claimOf(() => publicKeys.read(publicKey, `The BLS public key${where}`), message, where);

  /** The pair (−generator, signature), which turns the equation into a product that must be 1. */
  function signaturePair(signature: AnyPoint): Pair {
    minusGenerator ??= preparedIfG2(keys.generator.neg());
    return suite.pair(minusGenerator, signature);
  }

  function isSigned(key: AnyPoint | PreparedG2, hashed: () => AnyPoint, given: unknown): boolean {
    const signature = suite.readSignatureIfValid(given);
    return !!signature && curve.pairingCheck([suite.pair(key, hashed()), signaturePair(signature)]);
  }

  const claimHolds = (claim: Claim | undefined, signature: unknown): boolean =>
    !!claim && isSigned(claim.key.paired, () => suite.hashMessage(claim.signed()), signature);

  /**
   * The pairing operand for the sum of the keys at `indices`, which all signed one message. Returns
   * undefined if there are no keys, if a key is invalid, or if the keys sum to the identity: such
   * keys could claim any message, with the identity as their signature.
   */
  function sumOfKeys(
    list: readonly unknown[],
    indices: Iterable<number>,
  ): AnyPoint | PreparedG2 | undefined {
    let sum: Pick<PublicKey, 'point' | 'paired'> | undefined;
    let areValid = true;
    for (const i of indices) {
      const key = publicKeys.read(list[i], `The BLS public key at index ${i}`);
      if (key === undefined) {
        areValid = false;
      } else if (sum === undefined) {
        sum = key;
      } else {
        const point = sum.point.add(key.point);
        sum = { point, paired: point };
      }
    }
    return areValid && sum && !sum.point.isIdentity() ? sum.paired : undefined;
  }

  /**
   * The pairs e(key, H(message))^weight of a batch. Each weight multiplies the G1 operand, where
   * multiplication is cheaper. Claims with the same G2 operand are then summed into one pair:
   * claims on one message if keys are in G1, and claims by one key if keys are in G2.
   */
  function weightedPairs(claims: readonly (BatchClaim & { weight: bigint })[]): Pair[] {
    const areKeysInG1 = keys.generator.group === 'G1';
    return groupBy(claims, ({ key, digest }) => (areKeysInG1 ? digest : key.encoded())).map(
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

  function batchClaimOf(claim: Claim | undefined, given: unknown): BatchClaim | undefined {
    const signature = suite.readSignatureIfValid(given);
    return claim && signature && { ...claim, signature, digest: digestOf(claim.signed()) };
  }

  /**
   * Checks many signatures with one product of pairings. Each equation is raised to a random
   * 128-bit weight first, so errors in two signatures cancel with probability at most 2^-128.
   */
  function chunkHolds(claims: readonly BatchClaim[]): boolean {
    const fixed = claims.flatMap(({ key, digest, signature }) => [
      key.encoded(),
      digest,
      signature,
    ]);
    const weights = batchWeights(hashes, fixed, claims.length).map(spread);
    const sum = signatures.msmVartime(
      claims.map(({ signature }) => signature),
      weights,
    );
    const pairs = weightedPairs(claims.map((claim, i) => ({ ...claim, weight: weights[i] })));
    return curve.pairingCheck([...pairs, signaturePair(sum)]);
  }

  /**
   * `verifyBatch` and `verifyBatchAsync`, for items that `readItem` checks. It gives an item's
   * fields, and a function that reads the item's key.
   */
  function batchVerifiers(
    readItem: (item: unknown, role: string, i: number) => BatchItem,
  ): Pick<BlsVerifier, 'verifyBatch' | 'verifyBatchAsync'> {
    function readBatch(batch: unknown): Batch {
      const list = requireArray(batch, 'The batch', MAX_CLAIMS);
      const itemAt = (i: number): BatchItem => readItem(list[i], `Item ${i} of the batch`, i);

      function claimAt(i: number): BatchClaim | undefined {
        const { keyOf, message, signature } = itemAt(i);
        return batchClaimOf(claimOf(keyOf, message, ` of item ${i}`), signature);
      }

      return {
        curve,
        length: list.length,
        verifier: suite.portable && ['bls', suite.portable],
        run: (start, end) =>
          everyChunk(Array(end - start), (_, i) => claimAt(start + i), chunkHolds),
        // A point or a prepared key is encoded here. Bytes are left for the worker to check.
        fieldsAt(i) {
          const { publicKey, keyOf, message, signature } = itemAt(i);
          const point = isEncoded(signature) ? undefined : suite.readSignatureIfValid(signature);
          return {
            publicKey: isEncoded(publicKey) ? publicKey : keyOf()?.encoded(),
            message,
            signature: point ? suite.encode(point) : signature,
          };
        },
      };
    }

    return {
      verifyBatch(items) {
        const { run, length } = readBatch(items);
        return run(0, length);
      },
      verifyBatchAsync: async (items, options) => holdsAsync(readBatch(items), options),
    };
  }

  /**
   * AggregateVerify. To bound memory, keys are decoded a chunk at a time, and each chunk's Miller
   * loop is multiplied into a running product. One final exponentiation ends the check.
   */
  function isAggregateOf(signers: unknown[], messages: unknown[], given: unknown): boolean {
    const messageAt = (i: number): Uint8Array =>
      readMessage(messages[i], `The message at index ${i}`);

    function readSigner(i: number): PendingPair | undefined {
      const claim = readClaim(signers[i], messages[i], ` at index ${i}`);
      return claim && (() => suite.pair(claim.key.paired, suite.hashMessage(claim.signed())));
    }

    /** One pair for all the signers of one message. The 'basic' scheme allows only one signer. */
    function readSharers(indices: Uint32Array): PendingPair | undefined {
      const sum = sumOfKeys(signers, indices);
      if (sum === undefined || (suite.scheme === 'basic' && indices.length > 1)) return undefined;
      return () => suite.pair(sum, suite.hashMessage(messageAt(indices[0])));
    }

    const signature = suite.readSignatureIfValid(given);
    let product = curve.millerLoop([]);
    function multiplyIn(pairs: readonly PendingPair[]): boolean {
      if (signature) product = product.mul(curve.millerLoop(pairs.map((pair) => pair())));
      return signature !== undefined;
    }

    // In 'aug' the signed bytes include the signer's key, so equal messages cannot share a pairing.
    const sharers = groupEqual(messages.length, (i) => digestOf(messageAt(i)));
    const isWellFormed =
      suite.scheme === 'aug'
        ? everyChunk(signers.keys(), readSigner, multiplyIn)
        : everyChunk(sharers, readSharers, multiplyIn);
    if (!isWellFormed || !signature) return false;
    return product
      .mul(curve.millerLoop([signaturePair(signature)]))
      .finalExponentiation()
      .isOne();
  }

  function verifier(publicKey: unknown): BlsVerifier {
    const key = publicKeys.readPrepared(publicKey);
    // An item may repeat the verifier's key. Any other key would be ignored, so it is refused.
    const unsupported: Unsupported = {
      ...unsupportedInItems,
      publicKey: (given) =>
        publicKeys.isSame(key, given)
          ? undefined
          : "this verifier was made with another key, so call the scheme's own verifyBatch",
    };

    return publicObject<BlsVerifier>(
      {
        verify(message, signature) {
          const claim = claimOf(() => key, message);
          return claimHolds(claim, signature);
        },
        ...batchVerifiers((item, role) => {
          const { message, signature } = requireFields(
            item,
            role,
            ['message', 'signature'],
            unsupported,
          );
          return { keyOf: () => key, message, signature };
        }),
      },
      { unsupported: suite.restated, async: ['verifyBatchAsync'] },
    );
  }

  return {
    verify: (publicKey, message, signature) => claimHolds(readClaim(publicKey, message), signature),

    verifier,

    popVerify(publicKey, proof) {
      const key = publicKeys.read(publicKey);
      return !!key && isSigned(key.paired, () => suite.hashKey(key.encoded()), proof);
    },

    fastAggregateVerify(keyList, message, signature) {
      const signed = readMessage(message, 'The message');
      const signers = requireArray(keyList, 'The list of public keys');
      const sum = sumOfKeys(signers, signers.keys());
      return !!sum && isSigned(sum, () => suite.hashMessage(signed), signature);
    },

    aggregateVerify(keyList, messageList, signature) {
      const signers = requireArray(keyList, 'The list of public keys', MAX_CLAIMS);
      const messages = requireArray(messageList, 'The list of messages');
      if (signers.length !== messages.length) {
        throw new PairlightError(
          'invalid-length',
          `There are ${signers.length} public keys but ${messages.length} messages: ` +
            'give one for each key.',
        );
      }
      return isAggregateOf(signers, messages, signature);
    },

    ...batchVerifiers((item, role, i) => {
      const names = ['publicKey', 'message', 'signature'] as const;
      const { publicKey, message, signature } = requireFields(
        item,
        role,
        names,
        unsupportedInItems,
      );
      const keyOf = (): PublicKey | undefined =>
        publicKeys.read(publicKey, `The BLS public key of item ${i}`);
      return { publicKey, keyOf, message, signature };
    }),
  };
}
