import { PairlightError } from '../../errors.ts';

/** What `read` gives, or undefined if it refuses its input: a verifier's way to decode a proof. */
export function unlessMalformed<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    // A failure of the engine says nothing about the input, and must not pass for a verdict.
    if (error instanceof PairlightError && error.code !== 'out-of-memory') return undefined;
    throw error;
  }
}
