import { PairlightError, type PairlightErrorCode } from '../../errors.ts';

/**
 * What `read` gives, or undefined if it refuses its input: a verifier's way to decode a proof. The
 * codes in `thrown` are the caller's own mistakes, and go through.
 */
export function unlessMalformed<T>(
  read: () => T,
  thrown: readonly PairlightErrorCode[] = [],
): T | undefined {
  try {
    return read();
  } catch (error) {
    // A failure of the engine says nothing about the input, and must not pass for a verdict.
    if (!(error instanceof PairlightError) || error.code === 'out-of-memory') throw error;
    if (thrown.includes(error.code)) throw error;
    return undefined;
  }
}

/** Says which argument a decoder has refused, since the decoder does not know. */
export function naming<T>(role: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PairlightError) || error.message.startsWith(role)) throw error;
    throw new PairlightError(error.code, `${role} is refused. ${error.message}`, { cause: error });
  }
}
