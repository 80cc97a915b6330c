/** What every scheme's factory, such as `ibs(curve)`, has in common. */
import { load } from 'pairlight/bls12-381';
import { bbs } from 'pairlight/bbs';
import { bls } from 'pairlight/bls';
import { certificateless } from 'pairlight/certificateless';
import { delegation } from 'pairlight/delegation';
import { ecdaa } from 'pairlight/ecdaa';
import { groth16 } from 'pairlight/groth16';
import { groupSignature } from 'pairlight/group-signature';
import { ibe, keyWrap, keywordSearch } from 'pairlight/ibe';
import { ibs } from 'pairlight/ibs';
import { mclFormat } from 'pairlight/interop';
import { kzgVerifier } from 'pairlight/kzg';
import { mpin } from 'pairlight/mpin';
import { miracl } from 'pairlight/mpin/miracl';
import { createLoginClient, memoryStorage } from 'pairlight/mpin/client';
import { signcryption } from 'pairlight/signcryption';
import { threshold } from 'pairlight/threshold';
import { load as loadTypeA } from 'pairlight/type-a';
import { describe, expect, test } from 'vitest';
import { curve, stickRandomness } from '../support.ts';
import { expectRefusal } from '../../support/refusal.ts';

describe.each([
  ['ibs', ibs],
  ['mpin', mpin],
  ['bls', bls],
  ['bbs', bbs],
  ['ibe', ibe],
  ['keyWrap', keyWrap],
  ['keywordSearch', keywordSearch],
  ['groupSignature', groupSignature],
  ['signcryption', signcryption],
  ['certificateless', certificateless],
  ['ecdaa', ecdaa],
  ['delegation', delegation],
  ['groth16', groth16],
  ['kzgVerifier', kzgVerifier],
  ['mclFormat', mclFormat],
  ['threshold', (on) => threshold(on, 'ibe')],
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

test('every M-Pin refuses the symmetric pairing, and says why', async () => {
  const typeA = await loadTypeA();
  for (const factory of [mpin, miracl]) {
    expectRefusal(() => factory(typeA), 'unsupported-curve', /symmetric pairing.*test PINs/);
  }
  const client = createLoginClient({
    url: 'https://a.example',
    storage: memoryStorage(),
    curve: typeA,
  });
  await expect(client).rejects.toMatchObject({ code: 'unsupported-curve' });
});
