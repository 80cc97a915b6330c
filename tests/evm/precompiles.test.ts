/** The precompiles against noble, on the points that G1 and G2 cannot hold, and their options. */
import { readFileSync } from 'node:fs';
import { load as loadBls12381 } from 'pairlight/bls12-381';
import { load as loadBn254 } from 'pairlight/bn254';
import { loadPrecompiles } from 'pairlight/evm';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { describe, expect, test, vi } from 'vitest';
import { blsInputs, bn254Inputs, pointHex } from '../../bench-browser/cases/precompile-inputs.ts';
import { flipBit, hex } from '../protocols/support.ts';
import { expectRefusal, expectRejection } from '../support/refusal.ts';

const [blsCurve, bnCurve] = [await loadBls12381(), await loadBn254()];
const word = (value, bytes = 32) => value.toString(16).padStart(2 * bytes, '0');

/** A point of noble's in EIP-2537's encoding. */
function written(point) {
  const { x, y } = point.toAffine();
  return [x, y]
    .flatMap((c) => (typeof c === 'bigint' ? [c] : [c.c0, c.c1]))
    .map((c) => word(c, 64))
    .join('');
}

/** The first point of the curve with a small x other than zero. It is outside the subgroup. */
function strayPoint(Point) {
  const { Fp: field } = Point;
  for (let x = field.ONE; ; x = field.add(x, field.ONE)) {
    try {
      return new Point(x, field.sqrt(field.add(field.pow(x, 3n), Point.CURVE().b)), field.ONE);
    } catch {
      // No point has this x.
    }
  }
}

describe.each(['wasm', 'js'])('on %s', async (engine) => {
  const { bls, bn254 } = await loadPrecompiles({ engine });

  describe.each(['G1', 'G2'])('%s', (group) => {
    const { Point } = bls12_381[group];
    const stray = strayPoint(Point);
    const orderThree = group === 'G1' ? [new Point(0n, 2n, 1n)] : [];

    test('adds any two points of the curve', () => {
      const points = [Point.ZERO, Point.BASE, stray, ...orderThree].flatMap((P) => [P, P.negate()]);
      for (const P of points) {
        for (const Q of points) {
          expect(hex(bls[`add${group}`](written(P) + written(Q)))).toBe(written(P.add(Q)));
        }
      }
    });

    test('tests the subgroup everywhere else, even beside zero or the identity', () => {
      expectRefusal(() => bls[`msm${group}`](written(stray) + word(0n)), 'not-in-subgroup');
      const pair = ['G1', 'G2'].map((name) =>
        name === group ? stray : bls12_381[name].Point.ZERO,
      );
      expectRefusal(() => bls.pairingCheck(pair.map(written).join('')), 'not-in-subgroup');
    });

    test('takes any 256-bit scalar', () => {
      const { generator } = blsCurve[group];
      const { order } = blsCurve.Fr;
      for (const k of [0n, order - 1n, order, order + 1n, 2n ** 256n - 1n]) {
        expect(hex(bls[`msm${group}`](pointHex(generator) + word(k)))).toBe(
          pointHex(generator.mul(k)),
        );
      }
    });
  });

  test("no bit is read as a flag of the curve's own encoding", () => {
    for (const bit of [5, 6, 7]) {
      for (const input of [new Uint8Array(256), blsInputs(blsCurve, 'addG1')[0]]) {
        expectRefusal(() => bls.addG1(flipBit(input, 16, bit)), 'out-of-range');
      }
      expectRefusal(() => bls.addG2(flipBit(new Uint8Array(512), 80, bit)), 'out-of-range');
    }
    for (const bit of [6, 7]) {
      expectRefusal(() => bn254.add(flipBit(new Uint8Array(128), 0, bit)), 'out-of-range');
    }
  });

  test('bn254 pads and cuts its input, and leaves it unchanged', () => {
    const [input] = bn254Inputs(bnCurve, 'mul');
    const longer = Buffer.concat([input, Buffer.alloc(32, 0xff)]);
    expect(bn254.mul(longer)).toEqual(bn254.mul(input));
    expect(hex(longer)).toBe(hex(input) + 'ff'.repeat(32));
    expect(bn254.add(input.subarray(0, 64))).toEqual(input.slice(0, 64));
    expect(bn254.mul('')).toEqual(new Uint8Array(64));
  });

  test('a pairing check gives one word, and only bn254 takes no pairs', () => {
    for (const [check, [input]] of [
      [bn254.pairing, bn254Inputs(bnCurve, 'pairing')],
      [bls.pairingCheck, blsInputs(blsCurve, 'pairingCheck')],
    ]) {
      const half = input.subarray(input.length / 2);
      expect([input, half].map((bytes) => hex(check(bytes)))).toEqual([word(1n), word(0n)]);
      expectRefusal(() => check(input.subarray(1)), 'invalid-length');
    }
    expect(hex(bn254.pairing(''))).toBe(word(1n));
    expectRefusal(() => bls.pairingCheck(''), 'invalid-length', /positive multiple/);
  });
});

test('each precompiled module goes to its own loader', async () => {
  const compiled = (name) =>
    new WebAssembly.Module(readFileSync(new URL(`../../wasm/${name}.wasm`, import.meta.url)));
  const names = ['bls12-381', 'vectors-bls12-381', 'bn254'];
  const modules = Object.fromEntries(names.map((name) => [name, compiled(name)]));
  expect((await loadPrecompiles({ modules })).bls.addG1(new Uint8Array(256))).toEqual(
    new Uint8Array(128),
  );
  for (const name of names) {
    vi.resetModules(); // An engine starts only once, so each try needs a new copy of the package.
    const { loadPrecompiles: loadAfresh } = await import('pairlight/evm');
    const wrong = { engine: 'wasm', modules: { ...modules, [name]: compiled('p256') } };
    await expect(loadAfresh(wrong), name).rejects.toThrow(/`module` given for/);
  }
  await expectRejection(
    () => loadPrecompiles({ module: modules.bn254 }),
    'invalid-argument',
    /`modules`/,
  );
  await expectRejection(
    () => loadPrecompiles({ modules: { bls: modules.bn254 } }),
    'invalid-argument',
    /vectors-bls12-381/,
  );
});
