/** Hex by arithmetic alone. The usual codecs index a table by each byte, and keys pass here. */
import { PairlightError } from '../errors.ts';

/** All ones when low <= code <= high, else zero. */
export function within(code: number, low: number, high: number): number {
  return ((low - 1 - code) & (code - high - 1)) >> 31;
}

/** The value of a hex digit, or -1. */
function digitValue(code: number): number {
  const lower = code | 0x20;
  const decimal = within(code, 0x30, 0x39);
  const letter = within(lower, 0x61, 0x66);
  return (decimal & (code - 0x30)) | (letter & (lower - 0x57)) | ~(decimal | letter);
}

function digitCode(value: number): number {
  return 0x30 + value + (within(value, 10, 15) & 0x27);
}

export function bytesToHex(bytes: Uint8Array): string {
  let hex = '';
  for (const byte of bytes) hex += String.fromCharCode(digitCode(byte >> 4), digitCode(byte & 15));
  return hex;
}

export function hexToBytes(text: string, role: string): Uint8Array<ArrayBuffer> {
  const hex = text.trim();
  const hasPrefix = ((hex.charCodeAt(0) ^ 0x30) | ((hex.charCodeAt(1) | 0x20) ^ 0x78)) === 0;
  const start = hasPrefix ? 2 : 0;
  const bytes = new Uint8Array((hex.length - start) >> 1);
  let invalid = 0;
  for (let i = start; i < hex.length; i++) invalid |= digitValue(hex.charCodeAt(i));
  if (invalid < 0) {
    throw new PairlightError(
      'invalid-hex',
      `${role} is a string but not hex: it has a character other than 0-9, a-f and A-F.`,
    );
  }
  if (hex.length % 2 !== 0) {
    throw new PairlightError(
      'invalid-hex',
      `${role} has an odd number of hex digits: it may be cut short, or lack a leading zero.`,
    );
  }
  for (let i = 0, at = start; at < hex.length; i++, at += 2) {
    bytes[i] = (digitValue(hex.charCodeAt(at)) << 4) | digitValue(hex.charCodeAt(at + 1));
  }
  return bytes;
}
