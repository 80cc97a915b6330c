/** The hashes that a caller may choose for a standard scheme, by their names in WebCrypto. */
import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import type { CHash } from '@noble/hashes/utils.js';
import { requireChoice } from '../../api/arguments.ts';
import type { HashName } from '../../api/types.ts';

export const SHA2: Readonly<Record<HashName, CHash>> = {
  'SHA-256': sha256,
  'SHA-384': sha384,
  'SHA-512': sha512,
};

/** Reads a `hash` option. */
export function readHashName(value: unknown, usual: HashName): HashName {
  if (value === undefined) return usual;
  return requireChoice(value, '`hash`', Object.keys(SHA2) as HashName[]);
}
