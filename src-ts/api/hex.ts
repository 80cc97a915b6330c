/**
 * Hex encoding and decoding by arithmetic alone. Secret keys pass through here, and the usual
 * codecs index a table by each byte, which can leak the byte through cache timing.
 */
import { PairlightError } from '../errors.ts';
import { foreignFormHint } from './foreign-forms.ts';
import { within } from './masks.ts';

/** The value of the hex digit with this character code, or -1 for any other character. */
function digitValue(code: number): number {
  const lower = code | 0x20;
  const decimal = within(code, 0x30, 0x39);
  const letter = within(lower, 0x61, 0x66);
  return (decimal & (code - 0x30)) | (letter & (lower - 0x57)) | ~(decimal | letter);
}

/** The character code of a lower-case hex digit. 0x27 is the gap between '9' + 1 and 'a'. */
function digitCode(value: number): number {
  return 0x30 + value + (within(value, 10, 15) & 0x27);
}

export function bytesToHex(bytes: Uint8Array): string {
  let hex = '';
  for (const byte of bytes) hex += String.fromCharCode(digitCode(byte >> 4), digitCode(byte & 15));
  return hex;
}

/** Separators that may stand between bytes. A line break may fall anywhere, even inside a byte. */
const BETWEEN_BYTES = ': \t\u00a0';
const LINE_BREAKS = '\r\n';

/**
 * Validates the text from `start` on, and returns its number of digits. The branches only tell a
 * digit from a separator, so timing reveals the layout of the text but not the digits' values.
 */
function countDigits(text: string, start: number, role: string): number {
  const refuse = (fault: string): PairlightError =>
    new PairlightError('invalid-hex', `${role} ${fault}`);
  let count = 0;
  // `run` counts the digits since the last space or colon.
  for (let i = start, run = 0; i < text.length; i++) {
    if (digitValue(text.charCodeAt(i)) >= 0) {
      count++;
      run++;
    } else if (BETWEEN_BYTES.includes(text[i])) {
      // A lone digit is probably a byte without its leading zero. Pairing it with the next digit
      // would misread the input.
      if (run === 1)
        throw refuse('has an odd number of hex digits in a group: write two digits for each byte.');
      run = 0;
    } else if (!LINE_BREAKS.includes(text[i])) {
      throw refuse(
        'is a string but not hex: it has a character other than 0-9, a-f, A-F, white space and ' +
          `colons.${foreignFormHint(text)}`,
      );
    }
  }
  if (count === 0 && start < text.length) throw refuse('is not hex: it has only separators.');
  if (count % 2 !== 0) {
    throw refuse('has an odd number of hex digits: it may be cut short, or lack a leading zero.');
  }
  return count;
}

/**
 * Decodes hex in either case. It allows a leading `0x`, and white space or colons between digits.
 */
export function hexToBytes(text: string, role: string): Uint8Array<ArrayBuffer> {
  const hex = text.trim();
  const hasPrefix = ((hex.charCodeAt(0) ^ 0x30) | ((hex.charCodeAt(1) | 0x20) ^ 0x78)) === 0;
  const start = hasPrefix ? 2 : 0;
  const bytes = new Uint8Array(countDigits(hex, start, role) / 2);
  for (let at = start, digits = 0; at < hex.length; at++) {
    const value = digitValue(hex.charCodeAt(at));
    if (value < 0) continue;
    const i = digits++ >> 1;
    bytes[i] = (bytes[i] << 4) | value;
  }
  return bytes;
}

/**
 * Decodes the digits from `start` on, in one pass. Returns undefined if there is any other
 * character. The caller has checked that their number is even. On a long text this takes half the
 * time of `hexToBytes`, and 0.6 of the time of noble's decoder, whose branches are mispredicted.
 */
export function digitsToBytes(text: string, start: number): Uint8Array<ArrayBuffer> | undefined {
  const bytes = new Uint8Array((text.length - start) / 2);
  let signs = 0;
  for (let i = 0, at = start; i < bytes.length; i++, at += 2) {
    const byte = (digitValue(text.charCodeAt(at)) << 4) | digitValue(text.charCodeAt(at + 1));
    signs |= byte;
    bytes[i] = byte;
  }
  return signs < 0 ? undefined : bytes;
}
