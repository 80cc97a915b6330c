import { readMessage } from '../../api/bytes.ts';

/** Bytes, or a string taken as NFC and then UTF-8. Case and white space count. Never read as hex. */
export type Identity = Uint8Array | string;

export function readIdentity(value: unknown, role: string): Uint8Array {
  return readMessage(typeof value === 'string' ? value.normalize('NFC') : value, role);
}
