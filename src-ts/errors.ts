/** The cause of a {@link PairlightError}. Codes are stable; later versions may add more. */
export type PairlightErrorCode =
  | 'invalid-type'
  | 'invalid-argument'
  | 'invalid-length'
  | 'invalid-hex'
  | 'invalid-text'
  | 'invalid-flags'
  | 'out-of-range'
  | 'too-large'
  | 'not-on-curve'
  | 'not-in-subgroup'
  | 'mixed-groups'
  | 'mixed-curves'
  | 'division-by-zero'
  | 'invalid-key'
  | 'damaged-key'
  | 'wrong-key-kind'
  | 'unsupported-version'
  | 'unsupported-curve'
  | 'invalid-shares'
  | 'invalid-signature'
  | 'decryption-failed'
  | 'delegation-failed'
  | 'invalid-proof'
  | 'faulty-result'
  | 'cancelled'
  | 'invalid-pin'
  | 'invalid-invitation'
  | 'enrollment-interrupted'
  | 'origin-mismatch'
  | 'request-refused'
  | 'network-error'
  | 'server-error'
  | 'storage-unavailable'
  | 'store-unavailable'
  | 'authority-unavailable'
  | 'invalid-state'
  | 'engine-unavailable'
  | 'out-of-memory'
  | 'no-randomness';

/**
 * Everything that pairlight throws. Branch on `code`; the message is for people, and never holds
 * the value that was refused, which may be a secret.
 */
export class PairlightError extends Error {
  override readonly name = 'PairlightError';
  readonly code: PairlightErrorCode;

  constructor(code: PairlightErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
