/** Keys and signatures whose bytes a standard fixes, and which so have no frame. */
import { requireLength } from '../../api/arguments.ts';
import { isBytes, readEncoded, wipeAfter } from '../../api/bytes.ts';
import { PairlightError } from '../../errors.ts';
import type { Field } from './key-fields.ts';
import { framedKind } from './key-format.ts';
import { unlessMalformed } from './malformed.ts';

/** A copy of a bare key's bytes. Refuses, by name, a framed key of any other scheme. */
function readBareBytes(encoded: unknown, role: string): Uint8Array<ArrayBuffer> {
  const bytes = readEncoded(encoded, role);
  const kind = framedKind(bytes);
  if (kind === undefined) return bytes;
  bytes.fill(0);
  throw new PairlightError(
    'wrong-key-kind',
    `${role} is the wrong kind of key (${kind}): this scheme's keys have no header.`,
  );
}

export function readBareKey<T>(field: Field<T>, encoded: unknown, role: string): T {
  return wipeAfter(readBareBytes(encoded, role), (bytes) => {
    requireLength(bytes, field.length ?? bytes.length, role);
    return field.read(bytes, role);
  });
}

/** As `readBareKey`, but undefined for an invalid one: standards have verifiers answer so. */
export function readBarePublicKey<T>(
  field: Field<T>,
  encoded: unknown,
  role: string,
): T | undefined {
  const bytes = readBareBytes(encoded, role);
  return unlessMalformed(() => readBareKey(field, bytes, role));
}

/** Takes the next field from a signature or proof. */
export type Take = <T>(field: Field<T>) => T;

/**
 * What `read` makes of a signature or proof, given its length. Undefined for anything malformed, of
 * whatever type, and if `read` leaves bytes over.
 */
export function readFields<T>(
  encoded: unknown,
  read: (take: Take, length: number) => T,
): T | undefined {
  if (typeof encoded !== 'string' && !isBytes(encoded)) return undefined;
  return unlessMalformed(() =>
    wipeAfter(readEncoded(encoded, 'It'), (bytes) => {
      let at = 0;
      const take: Take = (field) => {
        const length = field.length ?? bytes.length - at;
        const piece = bytes.subarray(at, (at += length));
        requireLength(piece, length, 'A field');
        return field.read(piece, 'It');
      };
      const fields = read(take, bytes.length);
      return at === bytes.length ? fields : undefined;
    }),
  );
}
