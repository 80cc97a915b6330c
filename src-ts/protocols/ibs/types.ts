import type { BytesOrHex, Message } from '../../api/types.ts';
import type { Identity } from '../shared/identity.ts';

export interface IbsMasterKeys {
  /** Stays with the authority: whoever holds it can sign as anyone. */
  readonly masterSecretKey: Uint8Array<ArrayBuffer>;
  /** All that a verifier needs, for every identity. */
  readonly masterPublicKey: Uint8Array<ArrayBuffer>;
}

export interface IbsSigner {
  sign(message: Message): Uint8Array<ArrayBuffer>;
}

export interface IbsBatchItem {
  readonly id: Identity;
  readonly message: Message;
  readonly signature: BytesOrHex;
}

export interface IbsVerifier {
  /** False for any wrong or malformed signature. */
  verify(id: Identity, message: Message, signature: BytesOrHex): boolean;
  /** Whether every signature is right, for the cost of one pairing check. False when empty. */
  verifyBatch(items: readonly IbsBatchItem[]): boolean;
}

/** Its functions, and those of a signer or verifier, may be destructured. */
export interface Ibs {
  /** Makes a new authority. */
  setup(): IbsMasterKeys;
  /** The master public key that `setup` gave with this secret key. */
  masterPublicKey(masterSecretKey: BytesOrHex): Uint8Array<ArrayBuffer>;
  /** The secret key of `id`, the same every time. It embeds `id` and the master public key. */
  extract(masterSecretKey: BytesOrHex, id: Identity): Uint8Array<ArrayBuffer>;
  /** Two compressed points of G1, different every time. */
  sign(key: BytesOrHex, message: Message): Uint8Array<ArrayBuffer>;
  /** False for any wrong or malformed signature. Throws if another argument is malformed. */
  verify(
    masterPublicKey: BytesOrHex,
    id: Identity,
    message: Message,
    signature: BytesOrHex,
  ): boolean;
  /** For many signatures: keeps tables, and checks that the key is the one it claims to be. */
  signer(key: BytesOrHex): IbsSigner;
  /** For many verifications: keeps the part of each pairing that never changes. */
  verifier(masterPublicKey: BytesOrHex): IbsVerifier;
}
