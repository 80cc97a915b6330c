/**
 * Reads and writes the bytes of mcl, mcl-wasm and Herumi's bls in their default mode.
 *
 *     scalar   little-endian
 *     point    x in little-endian, c0 before c1; the last byte's top bit is set if y, or y.c0, is odd
 *     identity all zeros
 *
 * See docs/guides/from-mcl.md.
 * @module
 */
import { requireLength } from '../../api/arguments.ts';
import { isZeroBytes, readEncoded, wipeAfter } from '../../api/bytes.ts';
import { publicObject, refuseSurplus } from '../../api/surplus.ts';
import type { G1Point, G2Point, PairingCurve } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { requireCurve } from '../shared/curve.ts';
import type { AnyGroup, AnyPoint } from '../shared/sides.ts';
import type { MclCurveName, MclFormat } from './types.ts';

export type * from './types.ts';

const LITTLE_ENDIAN = { endian: 'little' } as const;
const UNCOMPRESSED = { compressed: false };

/** mcl's flag for an odd y. In each curve's own encoding, the same bit means "compressed". */
const TOP_BIT = 0x80;

/** The bits of x's first byte that each curve's own encoding uses as flags. */
const FLAG_BITS: Readonly<Record<string, number>> = {
  'bls12-381': 0xe0,
  bn254: 0xc0,
  'bn254-nogami': 0xc0,
};

/** An uncompressed point ends with the lowest byte of y, or of y.c0. */
const parityOf = (uncompressed: Uint8Array): number => uncompressed[uncompressed.length - 1] & 1;

/** Gives whichever of ±point has this parity. It selects by a mask, since a point may be a key. */
function withParity(group: AnyGroup, point: AnyPoint, parity: number): AnyPoint {
  return wipeAfter(point.toBytes(UNCOMPRESSED), (bytes) =>
    wipeAfter(point.neg().toBytes(UNCOMPRESSED), (negated) => {
      const mask = -(parityOf(bytes) ^ parity);
      for (let i = 0; i < bytes.length; i++) bytes[i] ^= mask & (bytes[i] ^ negated[i]);
      return group.fromBytes(bytes);
    }),
  );
}

function readPoint(group: AnyGroup, encoded: unknown): AnyPoint {
  const { curve, group: name } = group.identity;
  const role = `mcl's ${name} point`;
  return wipeAfter(readEncoded(encoded, role), (bytes) => {
    requireLength(bytes, group.byteLength, role);
    if (isZeroBytes(bytes)) return group.identity;
    bytes.reverse(); // Now x is big-endian with c1 first, as in the curve's own encoding.
    if (bytes[0] & FLAG_BITS[curve] & ~TOP_BIT) {
      const hint =
        curve === 'bls12-381'
          ? `It may be from mcl's Ethereum mode, whose points ${name}.fromBytes reads.`
          : 'It is damaged, or is for another curve or format.';
      throw new PairlightError('out-of-range', `${role} has an x outside 0 to p - 1. ${hint}`);
    }
    const parity = bytes[0] >> 7;
    bytes[0] |= TOP_BIT;
    return withParity(group, group.fromBytes(bytes), parity);
  });
}

function writePoint(group: AnyGroup, point: AnyPoint): Uint8Array<ArrayBuffer> {
  // Adding the identity refuses anything but a point of this group.
  return wipeAfter(group.identity.add(point).toBytes(UNCOMPRESSED), (bytes) => {
    const x = bytes.slice(0, group.byteLength);
    x[0] = (x[0] & ~FLAG_BITS[point.curve]) | (parityOf(bytes) * TOP_BIT);
    return x.reverse();
  });
}

/** mcl's format for the values of a loaded curve. */
export function mclFormat<C extends MclCurveName>(curve: PairingCurve<C>): MclFormat<C>;
export function mclFormat(curve: PairingCurve, ...surplus: unknown[]): MclFormat {
  refuseSurplus('mclFormat', 1, [curve, ...surplus]);
  requireCurve(curve, 'mclFormat', Object.keys(FLAG_BITS));
  const { Fr, G1, G2 } = curve;
  return publicObject<MclFormat>({
    readScalar: (bytes) => Fr.fromBytes(bytes, LITTLE_ENDIAN),
    writeScalar: (scalar) => Fr.from(0n).add(scalar).toBytes(LITTLE_ENDIAN),
    readG1: (bytes) => readPoint(G1, bytes) as G1Point,
    writeG1: (point) => writePoint(G1, point),
    readG2: (bytes) => readPoint(G2, bytes) as G2Point,
    writeG2: (point) => writePoint(G2, point),
  });
}
