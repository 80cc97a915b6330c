/** EIP-196 and EIP-197. Their encoding of points is the curve's own uncompressed one. */
import { bytesToBigInt } from '../api/bytes.ts';
import { publicObject } from '../api/surplus.ts';
import type { Pair, PairingCurve, PointGroup, PointGroupName } from '../api/types.ts';
import type { Bn254Precompiles } from './types.ts';
import { coordinateTooLarge, readInput, splitInput, WORD_BYTES, writeVerdict } from './words.ts';

const G1_BYTES = 2 * WORD_BYTES;
const G2_BYTES = 4 * WORD_BYTES;
const FLAG_BITS = 0xc0;
const UNCOMPRESSED = { compressed: false };

function readPoint<P>(group: PointGroup<string, PointGroupName, P>, bytes: Uint8Array): P {
  if (bytes[0] & FLAG_BITS) throw coordinateTooLarge();
  return group.fromBytes(bytes);
}

/** Gives the input's first `length` bytes, with zeros for those that it lacks. */
function padOrCut(input: unknown, length: number): Uint8Array {
  const given = readInput(input);
  if (given.length >= length) return given.subarray(0, length);
  const padded = new Uint8Array(length);
  padded.set(given);
  return padded;
}

export function createBn254Precompiles(curve: PairingCurve): Bn254Precompiles {
  const { G1, G2 } = curve;
  const firstPoint = (bytes: Uint8Array): Pair[0] => readPoint(G1, bytes.subarray(0, G1_BYTES));

  return publicObject<Bn254Precompiles>({
    add(input) {
      const bytes = padOrCut(input, 2 * G1_BYTES);
      return firstPoint(bytes)
        .add(firstPoint(bytes.subarray(G1_BYTES)))
        .toBytes(UNCOMPRESSED);
    },
    mul(input) {
      const bytes = padOrCut(input, G1_BYTES + WORD_BYTES);
      // A scalar may be any word. Its point is in the group, so it is reduced.
      const scalar = bytesToBigInt(bytes.subarray(G1_BYTES));
      return firstPoint(bytes).mulVartime(scalar).toBytes(UNCOMPRESSED);
    },
    pairing(input) {
      const pairs = splitInput(input, G1_BYTES + G2_BYTES, 0).map((bytes): Pair => [
        firstPoint(bytes),
        readPoint(G2, bytes.subarray(G1_BYTES)),
      ]);
      return writeVerdict(curve.pairingCheck(pairs));
    },
  });
}
