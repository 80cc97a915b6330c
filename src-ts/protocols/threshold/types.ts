import type { BytesOrHex } from '../../api/types.ts';
import type { Identity } from '../shared/identity.ts';

export interface Quorum {
  /** How many authorities it takes to issue a key: from 2 to `count`. */
  readonly threshold: number;
  /** How many there are: 255 at most. */
  readonly count: number;
}

export interface SharedMasterKey {
  /** An ordinary one, for the scheme's `verify` or `encrypt`. */
  readonly masterPublicKey: Uint8Array<ArrayBuffer>;
  /** Public. Users need it to check and combine partial keys. */
  readonly publicShares: Uint8Array<ArrayBuffer>;
  /** Secret. The first goes to authority 1, the next to authority 2, and so on. */
  readonly shares: Uint8Array<ArrayBuffer>[];
}

/** Its functions may be destructured. */
export interface Threshold {
  /** Makes a master key and shares it. The whole key is never returned. */
  setup(quorum: Quorum): SharedMasterKey;
  /** Shares a master secret key that exists already. Destroy that afterwards. */
  split(masterSecretKey: BytesOrHex, quorum: Quorum): SharedMasterKey;
  /** The one that these public shares are of. */
  masterPublicKey(publicShares: BytesOrHex): Uint8Array<ArrayBuffer>;
  /**
   * For an authority: whether its share is one of these, and they fit their master public key. With
   * `index`, from 1, it must be that authority's share.
   */
  verifyShare(publicShares: BytesOrHex, share: BytesOrHex, index?: number): boolean;
  /** One authority's part of the key of `id`. It is a secret of that user. */
  extractPartial(share: BytesOrHex, id: Identity): Uint8Array<ArrayBuffer>;
  /** Whether it fits its authority's public share. False for a malformed one; throws for another kind of key. */
  verifyPartial(publicShares: BytesOrHex, id: Identity, partialKey: BytesOrHex): boolean;
  /**
   * The user key, just as the scheme's `extract` would give it. Checks every partial key, and
   * names the first that is at fault. Too few, a repeat or a wrong one is `invalid-shares`.
   */
  combine(
    publicShares: BytesOrHex,
    id: Identity,
    partialKeys: readonly BytesOrHex[],
  ): Uint8Array<ArrayBuffer>;
}
