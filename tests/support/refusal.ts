import { PairlightError } from 'pairlight';
import { expect } from 'vitest';

/** What a message must say to name the cause behind each code. */
const CAUSES = {
  'invalid-type': /must be .+, but is |was cloned, or made by another copy/,
  'invalid-argument': /must be |is detached|too few to be safe/,
  'invalid-length': /bytes long|is empty|one for each/,
  'invalid-hex': /not hex|odd number/,
  'invalid-text': /lone surrogate/,
  'invalid-flags': /flag|top two bits/,
  'out-of-range': /0 to p - 1|below the order/,
  'too-large': /more than \d+ [\w ]+, which is the limit/,
  'not-on-curve': /not on the curve/,
  'not-in-subgroup': /subgroup/,
  'mixed-groups': /must be .+, but is /,
  'mixed-curves': /but is .+ of |engine/,
  'division-by-zero': /no inverse/,
  'engine-unavailable': /WebAssembly|engine|module/,
  'out-of-memory': /memory/,
  'no-randomness': /getRandomValues/,
};

/** A refused input that holds this, in any form, is noticed if a message repeats it. */
export const TELLTALE = '31415926535897932384';

/** Long hex or decimal, or a list of bytes. */
const ECHO = /[0-9a-f]{10}|\d+, ?\d+, ?\d+/i;

/** Asserts a PairlightError whose message fits its code and repeats no input. */
export function expectError(error, code, note) {
  expect(error, note).toBeInstanceOf(PairlightError);
  if (code !== undefined) expect(error.code, note).toBe(code);
  expect(error.message, note).toMatch(CAUSES[error.code]);
  expect(error.message, note).not.toMatch(ECHO);
  return error;
}

/** As `expectError`, of what `action` throws. With no `code`, any will do. */
export function expectRefusal(action, code, note) {
  try {
    action();
  } catch (error) {
    return expectError(error, code, note);
  }
  return expect.fail(`${note ?? 'The call'} should have thrown ${code ?? 'a PairlightError'}`);
}
