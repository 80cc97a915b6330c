/** The public types of `pairlight/bls`. */
import type {
  BytesOrHex,
  G1Point,
  G2Point,
  HashFunction,
  Message,
  Scalar,
} from '../../api/types.ts';
import type { AsyncBatchOptions } from '../shared/async-batch.ts';
import type { HashSpelling } from '../shared/hash-names.ts';

export type { HashSpelling };

export interface BlsOptions {
  /**
   * The group that holds signatures; public keys are in the other group. `'G2'`, the default, gives
   * 48-byte keys and 96-byte signatures.
   */
  readonly signatures?: 'G1' | 'G2' | undefined;
  /** The defence against rogue keys in an aggregate. `'pop'` by default, as in Ethereum. */
  readonly scheme?: 'basic' | 'aug' | 'pop' | undefined;
  /** The domain separation tag of signatures, if it is not the draft's. Required on `bn254`. */
  readonly dst?: Message | undefined;
  /**
   * The hash inside hash-to-curve. It is SHA-256 by default, as in the draft. Pass any other hash
   * as a function from `@noble/hashes`.
   */
  readonly hash?: HashFunction | HashSpelling<'SHA-256'> | undefined;
  /** Set to false to match a system whose keys and signatures are uncompressed points. */
  readonly compressed?: boolean | undefined;
}

export interface BlsKeyPair {
  /** 32 bytes. */
  readonly secretKey: Uint8Array<ArrayBuffer>;
  readonly publicKey: Uint8Array<ArrayBuffer>;
}

export interface BlsKeyGenOptions {
  /** By default the SHA-256 of "BLS-SIG-KEYGEN-SALT-", as in EIP-2333 and blst. */
  readonly salt?: Message | undefined;
  /** Derives independent keys from the same material. Empty by default. */
  readonly keyInfo?: Message | undefined;
}

/**
 * A public key that is already decoded and checked. Only the `bls` object that made it takes it.
 */
export interface PreparedBlsKey {
  readonly kind: 'prepared BLS public key';
  toBytes(): Uint8Array<ArrayBuffer>;
}

/** A key or signature as a point. The `signatures` option decides which group each is in. */
export type BlsPoint = G1Point | G2Point;

/**
 * 32 big-endian bytes, or a scalar.
 *
 * **mcl, Herumi's bls by default, and Filecoin write secret keys in little-endian**: reverse their
 * bytes first. Nearly half of such keys are in range without reversing, and would then sign as a
 * different key with no error.
 */
export type BlsSecretKey = BytesOrHex | Scalar;

export type BlsPublicKey = BytesOrHex | BlsPoint | PreparedBlsKey;

/** A signature, an aggregate or a proof of possession. */
export type BlsSignature = BytesOrHex | BlsPoint;

export interface BlsBatchItem {
  readonly publicKey: BlsPublicKey;
  readonly message: Message;
  readonly signature: BlsSignature;
}

/** A key that is split into shares. Item i of each list has the index i + 1. */
export interface BlsSplitKey {
  /** The public key of the whole, which verifies the result of `recover`. */
  readonly publicKey: Uint8Array<ArrayBuffer>;
  /** The public key of each share, which verifies that share's signatures. */
  readonly publicShares: Uint8Array<ArrayBuffer>[];
  /** One secret key for each holder, to pass to `sign`. */
  readonly shares: Uint8Array<ArrayBuffer>[];
}

/** The signature of one share. */
export interface BlsPartialSignature {
  /** From 1 up. A bigint may be any id of Herumi's bls, which is a scalar other than zero. */
  readonly index: number | bigint;
  readonly signature: BlsSignature;
}

/** Verifies the signatures of one public key, with the same verdicts as the scheme's functions. */
export interface BlsVerifier {
  /** False for a wrong or malformed signature, and for every signature if the key is invalid. */
  verify(message: Message, signature: BlsSignature): boolean;
  /** Whether every signature is valid, at much less cost than checking each. False when empty. */
  verifyBatch(items: readonly Omit<BlsBatchItem, 'publicKey'>[]): boolean;
  /** As the scheme's own `verifyBatchAsync`. */
  verifyBatchAsync(
    items: readonly Omit<BlsBatchItem, 'publicKey'>[],
    options?: AsyncBatchOptions,
  ): Promise<boolean>;
}

/**
 * BLS signatures in one ciphersuite. The functions may be destructured. Every verification returns
 * false for a wrong or malformed signature, an invalid public key, or an empty list.
 */
export interface Bls {
  /** A random secret key and its public key. To derive a key from a seed, use `keyGen`. */
  keyPair(): BlsKeyPair;
  /**
   * A 32-byte secret key: random, or derived from `material`, which is at least 32 secret bytes.
   */
  keyGen(material?: BytesOrHex, options?: BlsKeyGenOptions): Uint8Array<ArrayBuffer>;
  /** EIP-2333's child key at `index`, which is below 2^32. The master key is `keyGen(seed)`. */
  deriveChild(secretKey: BlsSecretKey, index: number): Uint8Array<ArrayBuffer>;
  publicKey(secretKey: BlsSecretKey): Uint8Array<ArrayBuffer>;
  /** Whether `publicKey` is a point of the right group, and is not the identity. */
  keyValidate(publicKey: BlsPublicKey): boolean;
  /**
   * Decodes and checks a key once. The result can be passed wherever a public key is expected. For
   * an invalid key, throws an error that says what is wrong.
   */
  prepare(publicKey: BlsPublicKey): PreparedBlsKey;
  /**
   * Signs deterministically. **A string is signed as text**, even if it is 0x-hex: pass a signing
   * root as bytes.
   */
  sign(secretKey: BlsSecretKey, message: Message): Uint8Array<ArrayBuffer>;
  verify(publicKey: BlsPublicKey, message: Message, signature: BlsSignature): boolean;
  /** Adds signatures into one. Throws for an empty list or a malformed signature. */
  aggregate(signatures: readonly BlsSignature[]): Uint8Array<ArrayBuffer>;
  /**
   * Whether each key signed the message at its index. In the `'basic'` scheme the messages must all
   * differ. In the `'pop'` scheme every key must already have passed `popVerify`.
   */
  aggregateVerify(
    publicKeys: readonly BlsPublicKey[],
    messages: readonly Message[],
    signature: BlsSignature,
  ): boolean;
  /** Whether all of these separate signatures are valid, at much less cost than checking each. */
  verifyBatch(items: readonly BlsBatchItem[]): boolean;
  /**
   * As `verifyBatch`, but without blocking, and on several cores if it is given a pool. Leave the
   * items unchanged until it settles.
   */
  verifyBatchAsync(items: readonly BlsBatchItem[], options?: AsyncBatchOptions): Promise<boolean>;
  /**
   * For many verifications under one key: decodes, checks and prepares the key once.
   *
   * As in `verify`, an invalid key does not throw: its verifier returns false for every signature.
   * To get an error that says why a key is invalid, call `verifier(prepare(publicKey))`.
   */
  verifier(publicKey: BlsPublicKey): BlsVerifier;
  /**
   * Splits a key into `count` shares, of which any `threshold` can sign for it. Both are from 2 to
   * 255. The `'aug'` scheme refuses this and `recover`.
   */
  split(
    secretKey: BlsSecretKey,
    quorum: { readonly threshold: number; readonly count: number },
  ): BlsSplitKey;
  /**
   * The whole key's signature, from the signatures of `threshold` or more shares on one message.
   * **Too few, or a wrong one, give a wrong signature with no error**: verify the result.
   */
  recover(partials: readonly BlsPartialSignature[]): Uint8Array<ArrayBuffer>;
}

/** BLS in the `'pop'` scheme, which adds proofs of possession. */
export interface BlsWithProofs extends Bls {
  /** A proof of possession, which shows that the signer knows the secret key of its public key. */
  popProve(secretKey: BlsSecretKey): Uint8Array<ArrayBuffer>;
  popVerify(publicKey: BlsPublicKey, proof: BlsSignature): boolean;
  /**
   * Adds keys into one, which verifies their aggregate signature on one message. **Forgeable**
   * unless each key has passed `popVerify`. Throws for an empty list or an invalid key.
   */
  aggregatePublicKeys(publicKeys: readonly BlsPublicKey[]): Uint8Array<ArrayBuffer>;
  /** Whether every key signed `message`. **Forgeable** unless each key has passed `popVerify`. */
  fastAggregateVerify(
    publicKeys: readonly BlsPublicKey[],
    message: Message,
    signature: BlsSignature,
  ): boolean;
}
