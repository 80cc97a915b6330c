/** The Groth16 verifier: what it accepts, what it gives false for, and which keys it refuses. */
import { load as loadNogami } from 'pairlight/bn254-nogami';
import { groth16 } from 'pairlight/groth16';
import { describe, expect, test } from 'vitest';
import { readPoint, writePoint } from '../../src-ts/protocols/groth16/json.ts';
import { stickRandomness } from '../protocols/support.ts';
import { expectRefusal } from '../support/refusal.ts';
import { toyCircuit } from './fixture.ts';

const circuits = [
  await toyCircuit('bn254'),
  await toyCircuit('bls12-381'),
  await toyCircuit('bn254', { engine: 'js' }),
];

const inBigInts = (value) => (Array.isArray(value) ? value.map(inBigInts) : BigInt(value));

describe.each(circuits)('$curve.name on $curve.engine', (circuit) => {
  const { curve, key, verifier, claim } = circuit;
  const { G1, G2, Fr } = curve;
  const { proof, publicSignals } = claim;
  const [signal] = publicSignals;
  const withC = (point) => ({ ...proof, pi_c: writePoint(point) });
  const C = readPoint(G1, proof.pi_c, 'C');

  test('accepts a proof, in each form that tools write', () => {
    expect([verifier.signalCount, signal]).toEqual([1, String(circuit.values[1])]);
    const points = (change) =>
      Object.fromEntries(['pi_a', 'pi_b', 'pi_c'].map((name) => [name, change(proof[name])]));
    for (const form of [proof, points(inBigInts), points((point) => point.slice(0, 2))]) {
      expect(verifier.verify(publicSignals, form)).toBe(true);
    }
    expect(verifier.verify([BigInt(signal)], proof)).toBe(true);
    const fromText = groth16(curve).verifier(`\ufeff${JSON.stringify(key)}\r\n`);
    expect(fromText.verify(publicSignals, proof)).toBe(true);
  });

  test('gives false for every other spelling of a signal', () => {
    const value = BigInt(signal);
    const spellings = [`0${signal}`, `+${signal}`, ` ${signal}`, `${signal}\n`, `${signal}.0`];
    const others = [value + Fr.order, value - Fr.order, value + 1n, `0x${value.toString(16)}`];
    for (const wrong of [...spellings, ...others, ...others.map(String), [signal], null, 5]) {
      expect(verifier.verify([wrong], proof), String(wrong)).toBe(false);
    }
    for (const list of [[], [signal, '0'], Array(1), Array(2 ** 30)]) {
      expect(verifier.verify(list, proof)).toBe(false);
    }
  });

  test('gives false for a malformed proof, but throws for swapped arguments', () => {
    for (const wrong of [
      ...[undefined, null, 'proof', {}, JSON.stringify(proof)],
      withC(C.add(G1.generator)),
      { ...proof, pi_c: ['0', '0', '1'] },
      { ...proof, pi_c: [...proof.pi_c, '1'] },
      { ...proof, pi_c: [...proof.pi_c.slice(0, 2), '0'] },
      { ...proof, pi_b: [...proof.pi_b.slice(0, 2), ['1', '1']] },
      { ...proof, protocol: 'plonk' },
      { ...proof, curve: curve.name === 'bn254' ? 'bls12381' : 'bn128' },
    ]) {
      expect(verifier.verify(publicSignals, wrong)).toBe(false);
    }
    expectRefusal(() => verifier.verify(proof, publicSignals), 'invalid-type', /first argument/);
  });

  test('verifies a batch, and is not fooled by errors that cancel', async () => {
    const claims = [claim, await circuit.prove(1n), await circuit.prove(2n)];
    expect([claims, [claim], []].map((batch) => verifier.verifyBatch(batch))).toEqual([
      true,
      true,
      false,
    ]);
    for (const i of claims.keys()) {
      const wrong = { ...claims[i], publicSignals: ['1'] };
      expect(verifier.verifyBatch(claims.with(i, wrong))).toBe(false);
      expect(verifier.verifyBatch(claims.with(i, { publicSignals, proof: {} }))).toBe(false);
    }
    stickRandomness(0);
    const shifted = (by) => ({ publicSignals: [BigInt(signal) + by], proof });
    const moved = (by) => ({ publicSignals, proof: withC(C.add(G1.generator.mul(by))) });
    expect(verifier.verifyBatch([1n, -1n].map(shifted))).toBe(false);
    expect(verifier.verifyBatch([1n, -1n].map(moved))).toBe(false);
    expectRefusal(
      () => verifier.verifyBatch([{ signals: [], proof }]),
      'invalid-argument',
      /publicSignals/,
    );
  });

  test('refuses a key with δ = ±γ, for which a proof can indeed be forged', () => {
    const gamma = readPoint(G2, key.vk_gamma_2, 'γ');
    const X = G1.msm(
      key.IC.map((point) => readPoint(G1, point, 'IC')),
      [1n, 42n],
    );
    for (const sign of [1n, -1n]) {
      const weak = { ...key, vk_delta_2: writePoint(gamma.mul(sign)) };
      expectRefusal(() => groth16(curve).verifier(weak), 'invalid-key', /forge.*zkey contribute/);
      const allowed = groth16(curve).verifier(weak, { unsafeAllowForgeableKey: true });
      const forged = { pi_a: key.vk_alpha_1, pi_b: key.vk_beta_2, pi_c: writePoint(X.mul(-sign)) };
      expect(allowed.verify(['42'], forged)).toBe(true);
      expectRefusal(
        () => groth16(curve).verifier(weak, { unsafeAllowForgeableKey: 'false' }),
        'invalid-type',
      );
    }
  });

  test('refuses a key whose β is its γ or its δ, as from powers of tau with no contribution', () => {
    const [alpha, ...IC] = [key.vk_alpha_1, ...key.IC].map((point) => readPoint(G1, point, 'G1'));
    const X = G1.msm(IC, [1n, 42n]);
    for (const [beta, A, C] of [
      [key.vk_gamma_2, alpha.add(X), G1.identity],
      [key.vk_delta_2, X, alpha.neg()],
    ]) {
      const weak = { ...key, vk_beta_2: beta };
      expectRefusal(() => groth16(curve).verifier(weak), 'invalid-key', /forge.*powers of tau/);
      const allowed = groth16(curve).verifier(weak, { unsafeAllowForgeableKey: true });
      const forged = { pi_a: writePoint(A), pi_b: key.vk_gamma_2, pi_c: writePoint(C) };
      expect(allowed.verify(['42'], forged)).toBe(true);
    }
  });

  test("computes e(α, β), whatever the key's copy says", () => {
    const lying = groth16(curve).verifier({ ...key, vk_alphabeta_12: [] });
    expect(lying.verify(publicSignals, proof)).toBe(true);
  });

  test.each([
    ['a file name', () => 'key.json', 'invalid-key', /not JSON/],
    ['cut JSON', () => JSON.stringify(key).slice(0, -1), 'invalid-key', /cut short/],
    ['bytes', () => Buffer.from(JSON.stringify(key)), 'invalid-type', /utf8/],
    ['a count in quotes', () => ({ ...key, nPublic: '1' }), 'invalid-type', /nPublic/],
    ['a proof', () => proof, 'invalid-key', /no `IC`/],
    ["PLONK's key", () => ({ ...key, protocol: 'plonk' }), 'wrong-key-kind', /groth16/],
    ['an unknown curve', () => ({ ...key, curve: 'pallas' }), 'mixed-curves', /unknown curve/],
    ['a short IC', () => ({ ...key, IC: key.IC.slice(1) }), 'invalid-key', /nPublic/],
    ['an empty IC', () => ({ ...key, nPublic: undefined, IC: [] }), 'invalid-key', /0 points/],
    ['no α', () => ({ ...key, vk_alpha_1: undefined }), 'invalid-type', /vk_alpha_1/],
    ['γ = O', () => ({ ...key, vk_gamma_2: writePoint(G2.identity) }), 'invalid-key', /identity/],
    [
      'a bad point',
      () => ({ ...key, IC: [key.IC[0], ['1', '1', '1']] }),
      'not-on-curve',
      /`IC`\[1\]/,
    ],
  ])('refuses %s as a key', (_, make, code, pattern) => {
    expectRefusal(() => groth16(curve).verifier(make()), code, pattern);
  });
});

const [onBn254, onBls] = circuits;

test('a key for the other curve names the import that it needs', async () => {
  expectRefusal(
    () => groth16(onBls.curve).verifier(onBn254.key),
    'mixed-curves',
    /pairlight\/bn254/,
  );
  const nogami = await loadNogami();
  expectRefusal(() => groth16(nogami), 'unsupported-curve', /bn254 or bls12-381/);
});

test("Solidity calldata is in EIP-197's order, and only for bn254", () => {
  const { proof, publicSignals } = onBn254.claim;
  const { solidityCalldata } = groth16(onBn254.curve);
  const [a, b, c] = [proof.pi_a, proof.pi_b, proof.pi_c].map((point) =>
    inBigInts(point.slice(0, 2)),
  );
  expect(solidityCalldata(publicSignals, proof)).toEqual([
    a,
    b.map((pair) => pair.toReversed()),
    c,
    inBigInts(publicSignals),
  ]);
  expectRefusal(
    () => solidityCalldata([onBn254.curve.Fr.order], proof),
    'out-of-range',
    /signal 0/,
  );
  expectRefusal(() => solidityCalldata(['0x1'], proof), 'invalid-text', /signal 0.*decimal/);
  expectRefusal(() => groth16(onBls.curve).solidityCalldata([], proof), 'unsupported-curve');
});
