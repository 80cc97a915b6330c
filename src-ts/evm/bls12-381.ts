/**
 * EIP-2537. It pads each field element to 64 bytes, puts c0 before c1, and writes the identity as
 * zeros. The curve's own encoding has 48 bytes, c1 first, and a flag for the identity.
 */
import { requireLength } from '../api/arguments.ts';
import { bytesToBigInt, isZeroBytes } from '../api/bytes.ts';
import { publicObject } from '../api/surplus.ts';
import type { G1Point, G2Point, Pair, PairingCurve, PointGroupName } from '../api/types.ts';
import type { Vectors } from '../api/vectors/types.ts';
import type { AnyGroup, AnyPoint } from '../protocols/shared/sides.ts';
import type { BlsPrecompiles, Precompile } from './types.ts';
import { coordinateTooLarge, readInput, splitInput, WORD_BYTES, writeVerdict } from './words.ts';

const PADDED_BYTES = 64;
const ELEMENT_BYTES = 48;
const PADDING = PADDED_BYTES - ELEMENT_BYTES;
const POINT_BYTES = { G1: 2 * PADDED_BYTES, G2: 4 * PADDED_BYTES };
const FLAG_BITS = 0xe0;
const IDENTITY_FLAG = 0x40;
const UNCOMPRESSED = { compressed: false };

/** Where element i of a point goes in the other encoding: G2 swaps each c0 with its c1. */
const positionOf = (i: number, count: number): number => (count === 4 ? i ^ 1 : i);

function toOwnEncoding(padded: Uint8Array): Uint8Array {
  const count = padded.length / PADDED_BYTES;
  const own = new Uint8Array(count * ELEMENT_BYTES);
  for (let i = 0; i < count; i++) {
    const start = i * PADDED_BYTES + PADDING;
    let excess = padded[start] & FLAG_BITS;
    for (let at = start - PADDING; at < start; at++) excess |= padded[at];
    if (excess) throw coordinateTooLarge();
    own.set(padded.subarray(start, start + ELEMENT_BYTES), positionOf(i, count) * ELEMENT_BYTES);
  }
  if (isZeroBytes(own)) own[0] = IDENTITY_FLAG;
  return own;
}

function fromOwnEncoding(own: Uint8Array): Uint8Array<ArrayBuffer> {
  const count = own.length / ELEMENT_BYTES;
  const padded = new Uint8Array(count * PADDED_BYTES);
  if (own[0] & IDENTITY_FLAG) return padded;
  for (let i = 0; i < count; i++) {
    const element = own.subarray(i * ELEMENT_BYTES, (i + 1) * ELEMENT_BYTES);
    padded.set(element, positionOf(i, count) * PADDED_BYTES + PADDING);
  }
  return padded;
}

const writePoint = (point: AnyPoint): Uint8Array<ArrayBuffer> =>
  fromOwnEncoding(point.toBytes(UNCOMPRESSED));

function readExactly(input: unknown, length: number): Uint8Array {
  const bytes = readInput(input);
  requireLength(bytes, length, 'The input');
  return bytes;
}

export function createBlsPrecompiles(curve: PairingCurve, { points }: Vectors): BlsPrecompiles {
  /** Reads the point at the start of `bytes`, and tests its subgroup. */
  const readPoint = (name: PointGroupName, bytes: Uint8Array): AnyPoint =>
    curve[name].fromBytes(toOwnEncoding(bytes.subarray(0, POINT_BYTES[name])));

  /** A point of G1 or G2 is always in its subgroup. Only a vector may hold any point of the curve. */
  const adder =
    (name: PointGroupName): Precompile =>
    (input) => {
      const width = POINT_BYTES[name];
      const bytes = readExactly(input, 2 * width);
      const [P, Q] = [bytes.subarray(0, width), bytes.subarray(width)].map((point) =>
        points.fromTrustedBytes(name, toOwnEncoding(point), UNCOMPRESSED),
      );
      return fromOwnEncoding(P.add(Q).toBytes(UNCOMPRESSED));
    };

  const multiplier =
    (name: PointGroupName): Precompile =>
    (input) => {
      const terms = splitInput(input, POINT_BYTES[name] + WORD_BYTES, 1);
      const bases = terms.map((term) => readPoint(name, term));
      // A scalar may be any word. Its point is in the subgroup, so it is reduced.
      const scalars = terms.map((term) => bytesToBigInt(term.subarray(POINT_BYTES[name])));
      return writePoint((curve[name] as AnyGroup).msmVartime(bases, scalars));
    };

  return publicObject<BlsPrecompiles>({
    addG1: adder('G1'),
    msmG1: multiplier('G1'),
    addG2: adder('G2'),
    msmG2: multiplier('G2'),
    pairingCheck(input) {
      const pairs = splitInput(input, POINT_BYTES.G1 + POINT_BYTES.G2, 1).map((bytes): Pair => [
        readPoint('G1', bytes) as G1Point,
        readPoint('G2', bytes.subarray(POINT_BYTES.G1)) as G2Point,
      ]);
      return writeVerdict(curve.pairingCheck(pairs));
    },
    // The maps read the padding as part of the element, which any set bit puts out of range.
    mapFPtoG1: (input) =>
      writePoint(curve.G1.mapFromField(bytesToBigInt(readExactly(input, PADDED_BYTES)))),
    mapFP2toG2(input) {
      const bytes = readExactly(input, 2 * PADDED_BYTES);
      const [c0, c1] = [bytes.subarray(0, PADDED_BYTES), bytes.subarray(PADDED_BYTES)];
      return writePoint(curve.G2.mapFromField([bytesToBigInt(c0), bytesToBigInt(c1)]));
    },
  });
}
