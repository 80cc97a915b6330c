import { PairlightError } from '../errors.ts';

/** Turns a host's refusal of an array, which each words in its own way, into ours. */
export function explainAllocation(cause: unknown): unknown {
  if (!/allocation failed|out of memory/i.test(String(cause))) return cause;
  return new PairlightError(
    'out-of-memory',
    'There is no memory left for an array: free some memory, or pass shorter lists.',
    { cause },
  );
}
