/** What the precompiles of both curves share: inputs that are lists, scalars, and verdicts. */
import { isBinary, readEncoded, readMessage } from '../api/bytes.ts';
import { PairlightError } from '../errors.ts';

export const WORD_BYTES = 32;

/** Bytes are not copied. They escape the limit on encodings, as a block's gas may pay for more. */
export const readInput = (input: unknown): Uint8Array =>
  isBinary(input) ? readMessage(input, 'The input') : readEncoded(input, 'The input');

/** Cuts an input into views of `width` bytes. There must be at least `least` of them. */
export function splitInput(input: unknown, width: number, least: 0 | 1): Uint8Array[] {
  const bytes = readInput(input);
  const count = bytes.length / width;
  if (Number.isInteger(count) && count >= least) {
    return Array.from({ length: count }, (_, i) => bytes.subarray(i * width, (i + 1) * width));
  }
  throw new PairlightError(
    'invalid-length',
    `The input must be a ${least ? 'positive ' : ''}multiple of ${width} bytes long, but is ` +
      `${bytes.length}.`,
  );
}

export function writeVerdict(holds: boolean): Uint8Array<ArrayBuffer> {
  const word = new Uint8Array(WORD_BYTES);
  word[WORD_BYTES - 1] = Number(holds);
  return word;
}

/** The EIPs have no flag bits, so bits that the curve's own encoding reads as flags are refused. */
export const coordinateTooLarge = (): PairlightError =>
  new PairlightError('out-of-range', 'The input has a coordinate outside 0 to p - 1.');
