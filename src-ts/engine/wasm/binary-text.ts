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
  // Locals, because this runs once and in the interpreter, where they are twice as fast.
  const [end, first, base] = [text.length, FIRST_DIGIT, BASE];
  const bytes = new Uint8Array(end);
  let length = 0;
  for (let i = 0; i < end; i++) {
    const digit = text.charCodeAt(i) - first;
    bytes[length++] =
      digit < base ? digit : (digit - base + 1) * base + text.charCodeAt(++i) - first;
  }
  return bytes.subarray(0, length);
}
