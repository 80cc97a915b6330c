/**
 * The keys of an object of named arguments: a misspelt key is refused, and the caller's own keys
 * are ignored.
 */
import { PairlightError } from 'pairlight';
import { bbs } from 'pairlight/bbs';
import { load } from 'pairlight/bls12-381';
import { describe, expect, test } from 'vitest';
import { isMisspelling } from '../../src-ts/api/spelling.ts';
import * as miracl from '../miracl/support.ts';
import * as mpin from '../protocols/mpin/fixture.ts';
import { curve } from '../protocols/support.ts';
import { expectRefusal } from '../support/refusal.ts';
import { calls } from './calls.ts';
import { isPlain, outcomeOf, variations } from './variations.ts';

/** The calls whose last argument is an options object, in which every unknown key is refused. */
const STRICT =
  /^(delegation|ibe|group|p256|ed25519|x25519|rsa|daa|ecdaa)\b|^(groupSignature|bls\.keyGen|bbs\.keyGen|groth16\.|prover)/;

const hasKeys = ({ args }) => variations(args, (part) => (isPlain(part) ? [part] : [])).length > 0;
const callNamed = (title) => calls.find((call) => call.title === title);

describe.each(calls.filter(hasKeys).map((call) => [call.title, call]))('%s', (title, call) => {
  test('refuses each key misspelt, and names the right one', async () => {
    const misspell = (name) => (name.length < 4 ? `${name}_` : name[0] + name.slice(2));
    const misspelt = variations(call.args, (part) =>
      Object.keys(isPlain(part) ? part : {}).map((name) => {
        const { [name]: value, ...rest } = part;
        return { ...rest, [misspell(name)]: value };
      }),
    );
    for (const [path, args] of misspelt) {
      const { error } = await outcomeOf(call, args);
      expect(error, path).toBeInstanceOf(PairlightError);
      const [, key, name] =
        /^`(\w+)` in .* would be ignored: write `(\w+)`/.exec(error.message) ?? [];
      expect(key, error.message).toBe(misspell(name ?? ''));
    }
  });

  if (STRICT.test(title)) return;
  test("leaves the caller's own keys alone", async () => {
    const own = {
      port: 80,
      name: 'a',
      createdAt: 1,
      user_id: 5,
      label: 'b',
      toString: 1,
      z: 1n,
      dst: null,
    };
    for (const [path, args] of variations(call.args, (part) =>
      isPlain(part) ? [{ ...own, ...part }] : [],
    )) {
      const { value, error } = await outcomeOf(call, args);
      expect(error, path).toBeUndefined();
      expect(value, path).not.toBe(false);
    }
  });
});

test.each([
  ['maxAttemps', 'maxAttempts', true, true],
  ['max_attempts', 'maxAttempts', true, false],
  ['presentationHeaders', 'presentationHeader', true, false],
  ['compresed', 'compressed', true, true],
  ['compress', 'compressed', true, false],
  ['onLogIn', 'onLogin', true, false],
  ['onEnrol', 'onEnroll', true, false],
  ['haeder', 'header', true, false],
  ['headers', 'header', true, false],
  ['DST', 'dst', true, false],
  ['deviceIp', 'deviceId', true, false],
  ['masterShareB', 'masterShare', true, false],
  ['reader', 'header', false, false],
  ['onLogout', 'onLogin', false, false],
  ['store', 'storage', false, false],
  ['timeout', 'time', false, false],
  ['pid', 'pin', false, false],
])('%s for %s: %s alone, and %s beside the right key', (key, name, alone, beside) => {
  expect([false, true].map((isGiven) => isMisspelling(key, name, isGiven))).toEqual([
    alone,
    beside,
  ]);
});

test('load refuses a misspelt option, and takes a configuration', async () => {
  await expect(load({ engin: 'js' })).rejects.toThrow(/`engin` .* write `engine`/);
  expect((await load({ engine: 'js', port: 80, modules: undefined })).engine).toBe('js');
});

test('options in a promise or a Map are refused, since none would be seen', () => {
  for (const options of [Promise.resolve({}), new Map([['compressed', false]])]) {
    expectRefusal(() => curve.G1.generator.toBytes(options), 'invalid-type', /Promise|Map/);
    expectRefusal(() => bbs(curve, options), 'invalid-type', /Promise|Map/);
  }
});

test('a key that may be a secret is not repeated', () => {
  const options = { '31415926535897932384': 1 };
  expectRefusal(() => bbs(curve, options), 'invalid-argument', /^A key in the options /);
});

test("BBS names its own word for a verifier's nonce, and takes one object for all its calls", () => {
  const { owner: scheme, args } = callNamed('bbs.prove');
  const { presentationHeader: nonce, ...request } = args[0];
  const advice = /`nonce` .* write `presentationHeader`/;
  expectRefusal(() => scheme.prove({ ...request, nonce }), 'invalid-argument', advice);
  expectRefusal(() => scheme.verify({ ...request, suite: 'shake-256' }), 'invalid-argument');

  const shared = { ...args[0], ...callNamed('bbs.sign').args[0], nonce, suite: 'sha-256' };
  const all = { ...shared, signature: scheme.sign(shared), proof: scheme.prove(shared) };
  expect(scheme.verify(all)).toBe(true);
  expect(scheme.verifyProof({ ...all, disclosedMessages: all.messages.slice(0, 1) })).toBe(true);
});

test("M-Pin's steps refuse a message, which a login would not sign", () => {
  for (const title of ['mpin client.prove', 'mpin server.verify', 'mpin verifier.verify']) {
    const { owner, name, args } = callNamed(title);
    const call = () => owner[name]({ ...args[0], message: 'Pay 10 EUR' });
    expectRefusal(call, 'invalid-argument', /`message` .* signs no message/);
  }
});

test('a verifier takes its own key again, and refuses any other', () => {
  const ibs = callNamed('ibs verifier.verifyBatch');
  const [masterPublicKey] = callNamed('ibs.verifier').args;
  const verdicts = [
    [
      masterPublicKey,
      (key) => ibs.owner.verifyBatch([{ ...ibs.args[0][0], masterPublicKey: key }]),
    ],
    [
      mpin.serverKey,
      (serverKey) =>
        mpin.server
          .verifier(mpin.serverKey)
          .verify({ ...mpin.attempt(mpin.alice, '0042'), serverKey }),
    ],
    [
      miracl.serverSecret,
      (serverSecret) =>
        miracl.legacy
          .verifier(miracl.serverSecret)
          .verify({ ...miracl.attemptOf(miracl.enrol('alice')), serverSecret }),
    ],
  ];
  for (const [key, verdictUnder] of verdicts) {
    expect(verdictUnder(Buffer.from(key).toString('hex'))).toBe(true);
    expectRefusal(() => verdictUnder(key.toReversed()), 'invalid-argument', /another key/);
  }
});
