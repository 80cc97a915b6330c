/** One spelling for each address, shared by the page and the server. */

/** The longest that SMTP carries (RFC 5321, section 4.5.3.1.3). */
const MAX_BYTES = 254;

const ADDRESS = /^[^@\s\p{C}]+@[^@\s\p{C}]+$/u;

export const ADDRESS_ADVICE = 'Enter an e-mail address, such as alice@example.com.';

/** Undefined if the text is no address. */
export function normaliseAddress(typed: string): string | undefined {
  const address = typed.trim().toLowerCase().normalize('NFC');
  const fits = new TextEncoder().encode(address).length <= MAX_BYTES;
  return fits && ADDRESS.test(address) ? address : undefined;
}
