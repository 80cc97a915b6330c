import { load } from 'pairlight/bls12-381';
import { ibs } from 'pairlight/ibs';
import { mpin } from 'pairlight/mpin';
import { describe, expect, test } from 'vitest';
import { curve, expectRefusal, stickRandomness } from '../support.ts';

describe.each([
  ['ibs', ibs],
  ['mpin', mpin],
])('%s', (name, factory) => {
  test('tells a caller who forgot to await the curve', () => {
    expectRefusal(
      () => factory(load()),
      'invalid-type',
      new RegExp(`Promise.*${name}\\(await load`),
    );
  });

  test('refuses anything else that is not a loaded curve', () => {
    for (const value of [undefined, null, 'bls12-381', load, { name: 'bls12-381' }, curve.G1]) {
      expectRefusal(() => factory(value), 'invalid-type', /loaded pairing curve/);
    }
  });

  test('refuses a curve that it does not know, by name', () => {
    expectRefusal(() => factory({ ...curve, name: 'toy' }), 'unsupported-curve', /toy.*bls12-381/);
  });

  test('draws no randomness while it is made, as edge hosts require', () => {
    const generator = stickRandomness(1);
    factory(curve);
    expect(generator).not.toHaveBeenCalled();
  });
});

test.each(['bn254', 'bn254-nogami', 'bn254cx', 'type-a'])('mpin refuses %s', (name) => {
  expectRefusal(() => mpin({ ...curve, name }), 'unsupported-curve', `${name}: use bls12-381`);
});
