/** Threshold BLS and aggregate keys: by their own laws, and against bls-eth-wasm. */
import { bls } from 'pairlight/bls';
import { describe, expect, test } from 'vitest';
import { requirePeer } from '../../bench-browser/large-peers.ts';
import { expectRefusal } from '../support/refusal.ts';
import { BAD_G1, curve, filled, hex, onBothEngines } from './support.ts';

const message = filled(32, 7);
const [, onJs] = await onBothEngines();
const scheme = bls(curve);
const { secretKey, publicKey } = scheme.keyPair();

describe.each([
  ["Ethereum's suite", scheme],
  [
    'signatures in G1, uncompressed',
    bls(curve, { signatures: 'G1', scheme: 'basic', compressed: false }),
  ],
  ['the JS engine', bls(onJs)],
])('%s', (_, { split, recover, sign, verify, publicKey: publicKeyOf }) => {
  const dealt = split(secretKey, { threshold: 3, count: 5 });
  const partials = dealt.shares.map((share, i) => ({
    index: i + 1,
    signature: sign(share, message),
  }));
  const from = (...positions) => recover(positions.map((i) => partials[i]));

  test("any three or more shares give the whole key's signature, and two do not", () => {
    expect([dealt.publicKey, ...dealt.publicShares]).toEqual(
      [secretKey, ...dealt.shares].map((key) => publicKeyOf(key)),
    );
    for (const positions of [
      [0, 1, 2],
      [4, 0, 3],
      [0, 1, 2, 3, 4],
    ]) {
      expect(from(...positions)).toEqual(sign(secretKey, message));
    }
    expect(verify(dealt.publicKey, message, from(0, 1))).toBe(false);
    expect(split(secretKey, { threshold: 3, count: 5 }).shares[0]).not.toEqual(dealt.shares[0]);
  });

  test('recover names a bad item', () => {
    const [first, { signature }] = partials;
    expectRefusal(() => recover([]), 'invalid-shares');
    expectRefusal(
      () => recover([first, { index: 1n, signature }]),
      'invalid-shares',
      /Item 1 repeats/,
    );
    for (const index of [0, -1, 1.5, NaN, 2 ** 53, curve.Fr.order, curve.Fr.order + 1n]) {
      expectRefusal(
        () => recover([first, { index, signature }]),
        'out-of-range',
        /index of item 1/,
      );
    }
    expectRefusal(() => recover([{ index: '1', signature }]), 'invalid-type', /index of item 0/);
    expectRefusal(() => recover([{ id: 1, signature }]), 'invalid-argument', /write `index`/);
    expectRefusal(
      () => recover([{ index: 1, signature: signature.slice(1) }]),
      'invalid-length',
      /item 0/,
    );
  });
});

test('split refuses a quorum that protects nothing, or cannot be met', () => {
  for (const [threshold, count] of [
    [1, 3],
    [4, 3],
    [2, 256],
  ]) {
    expectRefusal(() => scheme.split(secretKey, { threshold, count }), 'out-of-range');
  }
});

test('split refuses ids of its own choice, and recover a result that no key signs', () => {
  const quorum = { threshold: 2, count: 2, ids: [7, 11] };
  expectRefusal(() => scheme.split(secretKey, quorum), 'invalid-argument', /index i \+ 1/);
  const onLineThroughZero = [1n, 2n].map((index) => ({
    index,
    signature: curve.G2.generator.mul(index),
  }));
  expectRefusal(() => scheme.recover(onLineThroughZero), 'invalid-shares', /identity/);
});

test('each is refused in the schemes where it is wrong or unsafe', () => {
  const [aug, basic] = ['aug', 'basic'].map((name) => bls(curve, { scheme: name }));
  expectRefusal(
    () => aug.split(secretKey, { threshold: 2, count: 2 }),
    'invalid-argument',
    /'aug'/,
  );
  expectRefusal(() => aug.recover([]), 'invalid-argument', /'aug'/);
  for (const other of [aug, basic]) {
    expectRefusal(() => other.aggregatePublicKeys([publicKey]), 'invalid-argument', /'pop'/);
  }
});

test('aggregatePublicKeys takes keys in any form, and refuses bad ones', () => {
  const point = curve.G1.fromBytes(publicKey);
  expect(scheme.aggregatePublicKeys([hex(publicKey), point, scheme.prepare(publicKey)])).toEqual(
    point.mul(3n).toBytes(),
  );
  expectRefusal(() => scheme.aggregatePublicKeys([]), 'invalid-length');
  expectRefusal(() => scheme.aggregatePublicKeys([point, point.neg()]), 'invalid-key', /identity/);
  for (const [code, key] of Object.entries(BAD_G1)) {
    expectRefusal(() => scheme.aggregatePublicKeys([publicKey, key]), code, /index 1/);
  }
});

describe('bls-eth-wasm', async () => {
  const peer = requirePeer('bls-eth-wasm');
  await peer.init(peer.BLS12_381);
  const made = (Class, fill) => {
    const value = new Class();
    fill(value);
    return value;
  };
  const idOf = (index) => made(peer.Id, (id) => id.setStr(String(index)));
  const read = (Class, bytes) => made(Class, (value) => value.deserialize(bytes));

  test('recovers our key, public key and signature from our shares', () => {
    const { shares, publicShares } = scheme.split(secretKey, { threshold: 2, count: 3 });
    const recovered = (Class, list) =>
      made(Class, (whole) =>
        whole.recover(
          [3, 1].map((index) => read(Class, list[index - 1])),
          [3, 1].map(idOf),
        ),
      ).serialize();
    expect(recovered(peer.SecretKey, shares)).toEqual(secretKey);
    expect(recovered(peer.PublicKey, publicShares)).toEqual(publicKey);
    expect(
      recovered(
        peer.Signature,
        shares.map((share) => scheme.sign(share, message)),
      ),
    ).toEqual(scheme.sign(secretKey, message));
  });

  test('deals shares, under ids of any size, whose signatures we recover', () => {
    const polynomial = [secretKey, scheme.keyGen(), scheme.keyGen()].map((key) =>
      read(peer.SecretKey, key),
    );
    const partials = [7, 3n ** 150n, curve.Fr.order - 1n].map((index) => ({
      index,
      signature: made(peer.SecretKey, (share) => share.share(polynomial, idOf(index)))
        .sign(message)
        .serialize(),
    }));
    expect(scheme.recover(partials)).toEqual(polynomial[0].sign(message).serialize());
  });

  test('adds public keys to the same bytes', () => {
    const pairs = [scheme.keyPair(), scheme.keyPair(), scheme.keyPair()];
    const [sum, ...others] = pairs.map((pair) => read(peer.PublicKey, pair.publicKey));
    for (const other of others) sum.add(other);
    const aggregate = scheme.aggregatePublicKeys(pairs.map((pair) => pair.publicKey));
    expect(aggregate).toEqual(sum.serialize());
    expect(
      scheme.verify(
        aggregate,
        message,
        scheme.aggregate(pairs.map((pair) => scheme.sign(pair.secretKey, message))),
      ),
    ).toBe(true);
  });
});
