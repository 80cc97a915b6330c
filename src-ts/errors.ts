/** The one error class that the library throws, and its codes. See docs/reference/errors.md. */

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
  | 'not-a-square'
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
  | 'invalid-file'
  | 'invalid-witness'
  | 'invalid-setup'
  | 'faulty-result'
  | 'cancelled'
  | 'invalid-pin'
  | 'invalid-invitation'
  | 'enrollment-interrupted'
  | 'invalid-approval'
  | 'denied'
  | 'unsupported-feature'
  | 'origin-mismatch'
  | 'request-refused'
  | 'rate-limited'
  | 'network-error'
  | 'server-error'
  | 'storage-unavailable'
  | 'store-unavailable'
  | 'authority-unavailable'
  | 'invalid-state'
  | 'engine-unavailable'
  | 'missing-global'
  | 'out-of-memory'
  | 'no-randomness';

/**
 * The class of every error that pairlight throws. Branch on `code`. The message is for people, and
 * never holds the refused value, which may be a secret.
 */
export class PairlightError extends Error {
  override readonly name = 'PairlightError';
  readonly code: PairlightErrorCode;
  /** How long the server asked the login client to wait, if its reply had a Retry-After header. */
  declare readonly retryAfterSeconds?: number;
  /** Set when an enrolment or a PIN change failed so late that the server may have completed it. */
  declare readonly mayHaveSucceeded?: true;
  /** With the code `denied`: what the login server's hook passed to `deny`. */
  declare readonly detail?: unknown;

  constructor(
    code: PairlightErrorCode,
    message: string,
    options?: { cause?: unknown; retryAfterSeconds?: number | undefined; mayHaveSucceeded?: true },
  ) {
    super(message, options);
    this.code = code;
    const { retryAfterSeconds, mayHaveSucceeded } = options ?? {};
    if (retryAfterSeconds !== undefined) this.retryAfterSeconds = retryAfterSeconds;
    if (mayHaveSucceeded) this.mayHaveSucceeded = true;
  }

  /**
   * Makes `instanceof` accept a PairlightError from another copy of the package too. A scheme from
   * one copy may be given a curve from another, and must still tell a refused input from a crash.
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (Object.prototype.isPrototypeOf.call(this.prototype, value as object)) return true;
    if (this !== PairlightError) return false;
    // A worker's message or parsed JSON may have the same properties without being an Error.
    if (Object.prototype.toString.call(value) !== '[object Error]') return false;
    const { name, code } = value as { name: unknown; code?: unknown };
    return name === 'PairlightError' && typeof code === 'string';
  }
}
