/**
 * An argument past the last parameter is refused, unless the function is being used as a callback.
 */
import { Readable } from 'node:stream';
import { PairlightError } from 'pairlight';
import { bbs } from 'pairlight/bbs';
import { bls } from 'pairlight/bls';
import { load } from 'pairlight/bls12-381';
import { certificateless } from 'pairlight/certificateless';
import { delegation } from 'pairlight/delegation';
import { ecdaa } from 'pairlight/ecdaa';
import { loadPrecompiles } from 'pairlight/evm';
import { groth16 } from 'pairlight/groth16';
import { groupSignature } from 'pairlight/group-signature';
import { ibe, keyWrap, keywordSearch } from 'pairlight/ibe';
import { ibs } from 'pairlight/ibs';
import { mclFormat } from 'pairlight/interop';
import { kzgVerifier } from 'pairlight/kzg';
import { mpin } from 'pairlight/mpin';
import { miracl } from 'pairlight/mpin/miracl';
import { signcryption } from 'pairlight/signcryption';
import { threshold } from 'pairlight/threshold';
import { describe, expect, test } from 'vitest';
import { daa } from '../daa/fixture.ts';
import { curve as bn254cx } from '../miracl/support.ts';
import { curve, filled } from '../protocols/support.ts';
import { expectRefusal } from '../support/refusal.ts';
import { rsa } from '../rsa/support.ts';
import { calls, omitted } from './calls.ts';
import { outcomeOf } from './variations.ts';

test('the table of calls leaves out only the slow ones', () => {
  expect(omitted).toEqual([
    'miracl.pinError',
    'rsa.keyPair',
    'daa.setup',
    'daa.issue',
    'daa.checkIssuer',
  ]);
});

const factories = Object.entries({
  load: [load, { engine: 'wasm' }],
  ibs: [ibs, curve],
  ibe: [ibe, curve],
  keywordSearch: [keywordSearch, curve],
  groupSignature: [groupSignature, curve],
  signcryption: [signcryption, curve],
  certificateless: [certificateless, curve],
  ecdaa: [ecdaa, curve],
  delegation: [delegation, curve],
  mpin: [mpin, curve],
  miracl: [miracl, bn254cx],
  bls: [bls, curve, {}],
  bbs: [bbs, curve, {}],
  keyWrap: [keyWrap, curve, {}],
  threshold: [threshold, curve, 'ibs'],
  groth16: [groth16, curve],
  kzgVerifier: [kzgVerifier, curve],
  mclFormat: [mclFormat, curve],
  loadPrecompiles: [loadPrecompiles, {}],
}).map(([name, [make, ...args]]) => ({ title: name, owner: { [name]: make }, name, args }));

describe.each([...calls, ...factories].map((call) => [call.title, call]))('%s', (_, call) => {
  const { name, args } = call;

  test('refuses a surplus seed or option, by name', async () => {
    for (const [surplus, named] of [
      [filled(32, 1), /would be ignored|takes no seed/],
      [{ seed: 'secret-seed' }, `\`seed\` in argument ${args.length + 1} of ${name} `],
    ]) {
      const { error } = await outcomeOf(call, [...args, surplus]);
      expect(error).toBeInstanceOf(PairlightError);
      expect(error).toMatchObject({ code: 'invalid-argument' });
      expect(error.message).toMatch(named);
      expect(error.message).not.toContain('secret-seed');
    }
  });

  test('takes what says nothing, and what map and Array.from add', async () => {
    const list = [args.length > 0 ? args.at(-1) : 0];
    const head = [...args.slice(0, -1), ...list];
    for (const given of [
      [...args, undefined, null, {}, { seed: undefined }],
      [...head, 0, list],
      // A number after a number is refused: it looks like the next step of a derivation path.
      ...(typeof args.at(-1) === 'number' ? [] : [[...head, 0]]),
      [...head, { signal: new AbortController().signal }],
    ]) {
      const { value, error } = await outcomeOf(call, given);
      expect(error).toBeUndefined();
      expect(value).not.toBe(false);
    }
  });
});

test('an async function rejects, and does not start', async () => {
  const onProgress = () => expect.fail('It started.');
  for (const start of [rsa.keyPair, daa.setup]) {
    await expect(start({ onProgress }, filled(32, 1))).rejects.toThrow(/would be ignored/);
  }
});

test('functions serve as callbacks of every kind', async () => {
  const { Fr, G1 } = curve;
  const encoded = [Fr.from(1n).toBytes()];
  expect(Array.from({ length: 2 }, Fr.random)).toHaveLength(2);
  expect(['alice', 'bob'].map(ibs(curve).setup)).toHaveLength(2);
  expect(encoded.map(Fr.fromBytes)[0].toBigInt()).toBe(1n);
  expect(Array.from(encoded, Fr.fromBytes)[0].toBigInt()).toBe(1n);
  expect(() => new Set(encoded).forEach(Fr.fromBytes)).not.toThrow();
  expect(() => new Map([['a', encoded[0]]]).forEach(Fr.fromBytes)).not.toThrow();
  expect(G1.generator.neg(G1.generator).equals(G1.generator.neg())).toBe(true);

  const scheme = ibe(curve);
  const { masterSecretKey, masterPublicKey } = scheme.setup();
  const sealed = ['a', 'b'].map(scheme.encrypt.bind(null, masterPublicKey, 'alice'));
  const decrypt = scheme.decrypt.bind(null, scheme.extract(masterSecretKey, 'alice'));
  const opened = sealed.map(decrypt);
  expect(await Readable.from(sealed).map(decrypt).toArray()).toEqual(opened);
  expect(() => new Map([['a', sealed[0]]]).forEach(decrypt)).not.toThrow();
  expect(opened.map((bytes) => String.fromCharCode(...bytes))).toEqual(['a', 'b']);
});

test('the habits of other libraries are refused', () => {
  const { Fr, G1, G2, pairing } = curve;
  const [k, P] = [Fr.from(1n), G1.generator];
  for (const call of [
    () => pairing(P, G2.generator, false),
    () => P.add(P, P),
    () => P.precompute({ window: 8 }),
    () => Fr.random(() => filled(64, 1)),
    () => Fr.fromBytes(k.toBytes(), { littleEndian: true }),
    () => k.toBytes({ isLE: true }),
    () => P.toBytes({ endian: 'little' }),
    () => ibs(curve).setup(42),
    () => P.precompute(8),
    () => k.toBigInt('le'),
    () => bls(curve).deriveChild(k, 12381, 3600),
    () => bls(curve).deriveChild(k, 12381, 3600, 0, 0),
    () => bls(curve).sign(k, 'm', { dst: 'A' }, 0),
  ]) {
    expectRefusal(call, 'invalid-argument', /would be ignored/);
  }
});

test("a BLS call may repeat its scheme's options, and is told where others go", () => {
  const options = { signatures: 'G1', scheme: 'basic', dst: 'A' };
  const scheme = bls(curve, options);
  const key = scheme.keyGen();
  const signature = scheme.sign(key, 'm', options);
  const item = { publicKey: scheme.publicKey(key), message: 'm', signature };
  expect(scheme.verify(...Object.values(item), { dst: Buffer.from('A') })).toBe(true);
  expect(scheme.verifyBatch([{ ...item, ...options }])).toBe(true);

  const advice = /`dst` .* pass it to bls\(curve, \{ dst \}\)/;
  expectRefusal(() => scheme.sign(key, 'm', { dst: 'B' }), 'invalid-argument', advice);
  expectRefusal(() => scheme.verifyBatch([{ ...item, dst: 'B' }]), 'invalid-argument', advice);
  expectRefusal(() => scheme.sign(key, 'm', { scheme: 'aug' }), 'invalid-argument', /`scheme`/);
});
