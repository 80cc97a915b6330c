import type { BytesOrHex, GTElement } from '../../api/types.ts';

/** Carries a request to the delegate, and brings back what its `answer` gave. */
export type Delegate = (request: Uint8Array<ArrayBuffer>) => BytesOrHex | Promise<BytesOrHex>;

export interface DelegationOptions {
  /** Which of the two points the delegate must not learn. `'both'` by default. */
  readonly secret?: 'first' | 'second' | 'both' | 'neither' | undefined;
}

/** `P` and `Q` are the curve's points of G1 and G2. Its functions may be destructured. */
export interface Delegation<C extends string, P, Q> {
  /**
   * e(p, q), with no pairing computed here. The result lies in GT, but **a dishonest delegate can
   * make it wrong**. Rejects with `delegation-failed` if the delegate throws or answers badly.
   */
  pairing(p: P, q: Q, delegate: Delegate, options?: DelegationOptions): Promise<GTElement<C>>;
  /** The delegate's side. Throws for a malformed request. */
  answer(request: BytesOrHex): Uint8Array<ArrayBuffer>;
}
