/**
 * EMSA-PKCS1-v1_5 (RFC 8017, section 9.2): 00 01 ff… 00 ‖ DigestInfo. There is no decoder, since
 * lenient ones have let forgeries through: a verifier encodes again, and compares.
 */
import type { HashName } from '../../api/types.ts';

/** The DER of 2.16.840.1.101.3.4.2, under which NIST numbers its hashes. */
const NIST_HASHES = [0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02];
const HASH_NUMBERS: Readonly<Record<HashName, number>> = {
  'SHA-256': 1,
  'SHA-384': 2,
  'SHA-512': 3,
};

const [OCTET_STRING, NULL, OBJECT_IDENTIFIER, SEQUENCE] = [0x04, 0x05, 0x06, 0x30];

/** For content of under 128 bytes. */
const der = (tag: number, ...content: number[]): number[] => [tag, content.length, ...content];

/** The shortest modulus, of 128 bytes, leaves the longest digest far more than its eight of ff. */
export function encodePkcs1(digest: Uint8Array, hash: HashName, length: number): Uint8Array {
  const identifier = der(OBJECT_IDENTIFIER, ...NIST_HASHES, HASH_NUMBERS[hash]);
  const algorithm = der(SEQUENCE, ...identifier, ...der(NULL));
  const digestInfo = der(SEQUENCE, ...algorithm, ...der(OCTET_STRING, ...digest));
  const encoded = new Uint8Array(length).fill(0xff);
  encoded.set([0, 1]);
  encoded.set([0, ...digestInfo], length - digestInfo.length - 1);
  return encoded;
}
