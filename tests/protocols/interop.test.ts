/** `mclFormat` against mcl-wasm itself, on each curve that both have. */
import * as mcl from 'mcl-wasm';
import { mclFormat } from 'pairlight/interop';
import { beforeAll, describe, expect, test } from 'vitest';
import { load as loadBls12381 } from 'pairlight/bls12-381';
import { load as loadBn254 } from 'pairlight/bn254';
import { load as loadNogami } from 'pairlight/bn254-nogami';
import { load as loadBn254cx } from 'pairlight/bn254cx';
import { expectRefusal } from '../support/refusal.ts';
import { filled, hex } from './support.ts';

describe.each([
  [await loadBls12381(), mcl.BLS12_381],
  [await loadBn254(), mcl.BN_SNARK1],
  [await loadNogami(), mcl.BN254],
  [await loadNogami({ engine: 'js' }), mcl.BN254],
])('$0.name on $0.engine', (curve, type) => {
  const format = mclFormat(curve);
  beforeAll(() => mcl.init(type));

  test('reads and writes scalars', () => {
    const theirs = mcl.hashToFr('a scalar');
    const ours = format.readScalar(theirs.serialize());
    expect(String(ours.toBigInt())).toBe(theirs.getStr(10));
    expect(hex(format.writeScalar(ours))).toBe(theirs.serializeToHexStr());
    expectRefusal(() => format.readScalar(filled(32, 0xff)), 'out-of-range');
  });

  describe.each(['G1', 'G2'])('%s', (group) => {
    const [read, write] = [format[`read${group}`], format[`write${group}`]];
    const { byteLength, identity } = curve[group];

    test('reads and writes points of both signs, and the identity', () => {
      for (const text of 'abcdefgh') {
        const hashed = mcl[`hashAndMapTo${group}`](text);
        for (const theirs of [hashed, mcl.neg(hashed)]) {
          const ours = read(theirs.serialize());
          expect(`1 ${Object.values(ours.toAffine()).flat().join(' ')}`).toBe(theirs.getStr(10));
          expect(hex(write(ours))).toBe(theirs.serializeToHexStr());
        }
      }
      const zero = new mcl[group]().serializeToHexStr();
      expect([read(zero).isIdentity(), hex(write(identity))]).toEqual([true, zero]);
    });

    test('refuses what is not a point of the group', () => {
      const withLast = (byte) => Uint8Array.of(...filled(byteLength - 1, 0), byte);
      expectRefusal(
        () => read(withLast(0x40)),
        'out-of-range',
        curve.name === 'bls12-381' ? /Ethereum mode/ : /another curve/,
      );
      expectRefusal(() => read(filled(2 * byteLength, 0)), 'invalid-length');
      expectRefusal(() => write(curve[group === 'G1' ? 'G2' : 'G1'].generator), 'mixed-groups');
      const codes = Array.from({ length: 12 }, (_, x) => {
        try {
          return read(Uint8Array.of(x + 1, ...filled(byteLength - 1, 0))).group;
        } catch (error) {
          return error.code;
        }
      });
      // G1 of a BN curve is the whole curve. In any other group, no small x is in the subgroup.
      const onCurve = group === 'G1' && curve.name !== 'bls12-381' ? 'G1' : 'not-in-subgroup';
      expect(new Set(codes)).toEqual(new Set(['not-on-curve', onCurve]));
    });
  });
});

test('refuses a curve that mcl lacks', async () => {
  const curve = await loadBn254cx();
  expectRefusal(() => mclFormat(curve), 'unsupported-curve', /bn254-nogami/);
});
