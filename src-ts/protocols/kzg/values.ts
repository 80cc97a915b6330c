/** Reads KZG's arguments and writes its results. Hex may have no separators, as a blob is long. */
import { requireArray, requireInteger, wrongType } from '../../api/arguments.ts';
import { isBinary, readMessage } from '../../api/bytes.ts';
import { bytesToHex, digitsToBytes } from '../../api/hex.ts';
import type { G1Point, PairingCurve, Scalar } from '../../api/types.ts';
import { PairlightError, type PairlightErrorCode } from '../../errors.ts';
import { naming, unlessMalformed } from '../shared/malformed.ts';
import { CELL_COUNT, POINT_BYTES, SCALAR_BYTES } from './sizes.ts';

export const prefixLength = (hex: string): number => (/^0x/i.test(hex) ? 2 : 0);

/** Gives `length` bytes. They are not copied, so do not change them. */
export function readBytes(value: unknown, length: number, role: string): Uint8Array {
  const refuse = (code: PairlightErrorCode, fault: string): PairlightError =>
    new PairlightError(code, `${role} ${fault}.`);
  if (typeof value === 'string') {
    const start = prefixLength(value);
    const count = value.length - start;
    if (count !== 2 * length) {
      throw refuse(
        'invalid-length',
        `must have ${2 * length} hex digits, but has ${count} characters`,
      );
    }
    const decoded = digitsToBytes(value, start);
    if (decoded) return decoded;
    throw refuse('invalid-hex', 'is not hex: it has a character other than 0-9, a-f and A-F');
  }
  if (!isBinary(value)) throw wrongType(role, 'a Uint8Array or a hex string', value);
  const bytes = readMessage(value, role);
  if (bytes.length === length) return bytes;
  throw refuse('invalid-length', `must be ${length} bytes long, but is ${bytes.length}`);
}

/** The error for a blob that holds a value which is not a scalar. */
export const notScalars = (role: string): PairlightError =>
  new PairlightError(
    'out-of-range',
    `${role} has a 32-byte word that is not below the group order. To store arbitrary data, put ` +
      'a zero byte before every 31 bytes of it.',
  );

export function readScalar({ Fr }: PairingCurve, value: unknown, role: string): Scalar {
  const bytes = readBytes(value, SCALAR_BYTES, role);
  const scalar = unlessMalformed(() => Fr.fromBytes(bytes));
  if (scalar) return scalar;
  throw new PairlightError('out-of-range', `${role} is not below the group order.`);
}

/** A commitment or a proof, with the bytes that a challenge hashes. */
export interface EncodedPoint {
  readonly point: G1Point;
  readonly bytes: Uint8Array;
}

/** The identity is valid: it is the commitment to a blob of zeros. */
export function readPoint({ G1 }: PairingCurve, value: unknown, role: string): EncodedPoint {
  const bytes = readBytes(value, POINT_BYTES, role);
  return { bytes, point: naming(role, () => G1.fromBytes(bytes)) };
}

export const readCellIndex = (value: unknown, i: number): number =>
  requireInteger(
    typeof value === 'bigint' ? Number(value) : value,
    `Item ${i} of \`indices\``,
    0,
    CELL_COUNT - 1,
  );

/** Reads lists that must be equally long. The keys of `lists` name them in errors. */
export function readLists<Name extends string>(
  lists: Record<Name, unknown>,
  limit?: number,
): Record<Name, unknown[]> {
  const read = Object.entries(lists).map(
    ([name, list]) => [name, requireArray(list, `\`${name}\``, limit)] as const,
  );
  if (read.every(([, list]) => list.length === read[0][1].length)) {
    return Object.fromEntries(read) as Record<Name, unknown[]>;
  }
  const lengths = read.map(([name, list]) => `${list.length} ${name}`).join(', ');
  throw new PairlightError(
    'invalid-length',
    `The lists must be equally long, but have ${lengths}.`,
  );
}

/** Writes a result in the form of the argument `asked`. viem needs bytes, and ethereumjs hex. */
export const answer = (asked: unknown, bytes: Uint8Array): Uint8Array | string =>
  typeof asked === 'string' ? `0x${bytesToHex(bytes)}` : bytes;

/** As `answer`, for results of `width` bytes each. No two of them share a buffer. */
export const answerEach = (
  asked: unknown,
  bytes: Uint8Array,
  width: number,
): (Uint8Array | string)[] =>
  Array.from({ length: bytes.length / width }, (_, i) =>
    answer(asked, bytes.slice(i * width, (i + 1) * width)),
  );
