/** Modules whose f has leaked, and so is public: anyone can recognise their pseudonyms. */
import { requireArray } from '../../api/arguments.ts';
import { equalBytes } from '../../api/bytes.ts';
import { withTemporaries } from '../../api/integers/bytes.ts';
import { PairlightError } from '../../errors.ts';
import { rogueEntries } from './formats.ts';
import type { Issuer } from './issuer.ts';
import { deriveF, readSeed } from './module-key.ts';
import { type Context, productVartime } from './powers.ts';

export function rogueEntry(
  context: Context,
  issuer: Issuer,
  moduleKey: unknown,
): Uint8Array<ArrayBuffer> {
  return withTemporaries((keep) => {
    const f = keep(deriveF(context, keep(readSeed(moduleKey)), issuer));
    return rogueEntries.write({ fingerprint: issuer.fingerprint, f });
  });
}

/** The f of each entry. One of another issuer's is refused: it would silently match nobody. */
export function readRogueList(issuer: Issuer, list: unknown = []): Uint8Array[] {
  return requireArray(list, '`rogueList`').map((entry, index) => {
    const role = `Entry ${index} of \`rogueList\``;
    const { fingerprint, f } = rogueEntries.read(entry, role);
    if (equalBytes(fingerprint, issuer.fingerprint)) return f;
    throw new PairlightError(
      'invalid-key',
      `${role} is for another issuer: keep a list for each issuer's key.`,
    );
  });
}

export const isRogue = (
  context: Context,
  { Gamma }: Issuer,
  rogues: readonly Uint8Array[],
  zeta: Uint8Array,
  N: Uint8Array,
): boolean => rogues.some((f) => equalBytes(productVartime(context, [[zeta, f]], Gamma), N));
