/** What passes from the sender to the recipient. */
import type { ibs } from 'pairlight/ibs';
import { ADDRESS_ADVICE, normaliseAddress } from '../login/address.ts';

export type Scheme = ReturnType<typeof ibs>;

export interface LoadedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type Message = string | LoadedFile;

export interface Letter {
  /** The master public key, in hex. */
  readonly authority: string;
  readonly address: string;
  readonly message: Message;
  /** In hex. */
  readonly signature: string;
}

/** A file's name is not signed. */
export const contentOf = (message: Message): string | Uint8Array =>
  typeof message === 'string' ? message : message.bytes;

/** Sender and recipient must spell an address alike, since it is the key. */
export function readAddress(typed: string): string {
  const address = normaliseAddress(typed);
  if (address === undefined) throw new Error(ADDRESS_ADVICE);
  return address;
}
