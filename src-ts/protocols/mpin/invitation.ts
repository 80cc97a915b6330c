import { wipeAfter } from '../../api/bytes.ts';
import { bytesToHex, hexToBytes } from '../../api/hex.ts';
import { PairlightError } from '../../errors.ts';
import { taggedDigest } from '../shared/hashes.ts';

function readCode(code: string): Uint8Array {
  try {
    return hexToBytes(code, '`code`');
  } catch (cause) {
    throw new PairlightError(
      'invalid-invitation',
      '`code` is not an invitation, which is 32 hex digits: check that it was copied whole.',
      { cause },
    );
  }
}

/** What is stored in place of a code. Its 128 random bits need no slow hash. */
export function invitationDigest(code: string): string {
  return wipeAfter(readCode(code), (bytes) =>
    bytesToHex(taggedDigest('pairlight/v1/login/invitation', [bytes])),
  );
}
