/**
 * Every kind of key, by the byte that marks it in a header: the scheme in the high four bits, the
 * role in the low four. One table serves all protocols, so that each can name another's key.
 */
export const KEY_KINDS = {
  'IBS master secret key': 0x11,
  'IBS master public key': 0x12,
  'IBS user key': 0x13,
  'M-Pin master share': 0x21,
  'M-Pin server share': 0x22,
  'M-Pin client share': 0x23,
  'M-Pin server key': 0x24,
  'M-Pin device secret key': 0x25,
  'M-Pin device public key': 0x26,
  'M-Pin token': 0x27,
} as const;

export type KeyKind = keyof typeof KEY_KINDS;
