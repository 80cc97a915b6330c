/**
 * A binary as printable ASCII. Each byte has a spelling of its own, of one or two characters, so
 * gzip still finds the code's repeats: under base64 the download is a fifth larger.
 */

/** A byte is a digit from '#' to '|', after '}' to add one base or '~' to add two. */
const FIRST_DIGIT = 35;
const BASE = 90;

export function encodeBinary(bytes: Uint8Array): string {
  const spell = (byte: number): string =>
    ['', '}', '~'][Math.floor(byte / BASE)] + String.fromCharCode(FIRST_DIGIT + (byte % BASE));
  return Array.from(bytes, spell).join('');
}

export function decodeBinary(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - FIRST_DIGIT;
    bytes[length++] =
      digit < BASE ? digit : (digit - BASE + 1) * BASE + text.charCodeAt(++i) - FIRST_DIGIT;
  }
  return bytes.subarray(0, length);
}
