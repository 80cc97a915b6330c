/**
 * Every kind of key, or of message in the same frame, by the byte that marks it in a header: the scheme in the high four bits, the
 * role in the low four. One table serves all protocols, so that each can name another's key.
 */
export const KEY_KINDS = {
  'IBS master secret key': 0x11,
  'IBS master public key': 0x12,
  'IBS user key': 0x13,
  'IBS master key share': 0x14,
  'IBS public shares': 0x15,
  'IBS partial key': 0x16,
  'M-Pin master share': 0x21,
  'M-Pin server share': 0x22,
  'M-Pin client share': 0x23,
  'M-Pin server key': 0x24,
  'M-Pin device secret key': 0x25,
  'M-Pin device public key': 0x26,
  'M-Pin token': 0x27,
  'IBE master secret key': 0x31,
  'IBE master public key': 0x32,
  'IBE user key': 0x33,
  'IBE master key share': 0x34,
  'IBE public shares': 0x35,
  'IBE partial key': 0x36,
  'IBE ciphertext': 0x37,
  'search secret key': 0x41,
  'search public key': 0x42,
  'search trapdoor': 0x43,
  'search tag': 0x44,
  'group public key': 0x51,
  'group issuer key': 0x52,
  'group opener key': 0x53,
  'group member key': 0x54,
  'pairing request': 0x61,
  'ECIES ciphertext': 0x71,
} as const;

export type KeyKind = keyof typeof KEY_KINDS;
