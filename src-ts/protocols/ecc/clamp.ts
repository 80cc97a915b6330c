/** Makes 32 little-endian bytes a multiple of 8 whose top bit is bit 254, in place. */
export function clamp25519(bytes: Uint8Array): void {
  bytes[0] &= 0xf8;
  bytes[31] = (bytes[31] & 0x7f) | 0x40;
}
