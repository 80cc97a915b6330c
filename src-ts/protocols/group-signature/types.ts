import type { BytesOrHex, Message } from '../../api/types.ts';
import type { Delegate } from '../delegation/types.ts';

export interface GroupKeys {
  /** All that a verifier needs. */
  readonly groupPublicKey: Uint8Array<ArrayBuffer>;
  /** Admits members, and so can sign as a new one. It cannot open signatures. */
  readonly issuerKey: Uint8Array<ArrayBuffer>;
  /** Tells which member made any signature. It cannot admit members. */
  readonly openerKey: Uint8Array<ArrayBuffer>;
}

export interface GroupMember {
  /** The member's secret. It embeds the group public key. */
  readonly memberKey: Uint8Array<ArrayBuffer>;
  /** 32 bytes, no secret. Record whose they are: `open` gives them, and nothing else. */
  readonly memberId: Uint8Array<ArrayBuffer>;
}

export interface GroupSignOptions {
  /**
   * `'precomputed'`, the default and the faster, uses GT values from the member key and computes no
   * pairing. `'pairing'` computes one. A verifier cannot tell which was used.
   */
  readonly strategy?: 'precomputed' | 'pairing' | undefined;
}

export interface GroupSigner {
  sign(message: Message, options?: GroupSignOptions): Uint8Array<ArrayBuffer>;
  signDelegated(message: Message, delegate: Delegate): Promise<Uint8Array<ArrayBuffer>>;
}

export interface GroupVerifier {
  /** False for any wrong or malformed signature. */
  verify(message: Message, signature: BytesOrHex): boolean;
}

/** Its functions, and those of a signer or verifier, may be destructured. */
export interface GroupSignature {
  /** Makes a new group. */
  setup(): GroupKeys;
  /** Admits a new member. */
  issue(issuerKey: BytesOrHex): GroupMember;
  /** Whether this is a working key of this very group. A member should check it once. */
  verifyMemberKey(groupPublicKey: BytesOrHex, memberKey: BytesOrHex): boolean;
  /** 336 bytes on BLS12-381, different every time. */
  sign(
    memberKey: BytesOrHex,
    message: Message,
    options?: GroupSignOptions,
  ): Uint8Array<ArrayBuffer>;
  /**
   * As `sign`, with the pairing done by `answer` of `pairlight/delegation` on another machine. That
   * machine can recognise the signature, and can make it invalid.
   */
  signDelegated(
    memberKey: BytesOrHex,
    message: Message,
    delegate: Delegate,
  ): Promise<Uint8Array<ArrayBuffer>>;
  /** False for any wrong or malformed signature. Throws if another argument is malformed. */
  verify(groupPublicKey: BytesOrHex, message: Message, signature: BytesOrHex): boolean;
  /** The signer's `memberId`. Throws `invalid-signature` if the signature does not verify. */
  open(openerKey: BytesOrHex, message: Message, signature: BytesOrHex): Uint8Array<ArrayBuffer>;
  /** For many signatures: keeps tables. */
  signer(memberKey: BytesOrHex): GroupSigner;
  /** For many verifications: keeps the part of each pairing that never changes. */
  verifier(groupPublicKey: BytesOrHex): GroupVerifier;
}
