/** KZG's methods on mainnet's setup: their results, their forms and their refusals. */
import { kzgVerifier } from 'pairlight/kzg';
import { describe, expect, test } from 'vitest';
import { BAD_G1, flipBit, hex, replaced, withTorsion } from '../protocols/support.ts';
import { expectRefusal } from '../support/refusal.ts';
import {
  blob,
  coefficients,
  commitment,
  curve,
  kzg,
  prefixed,
  proof,
  range,
  vectors,
} from './fixture.ts';

const { Fr, G1 } = curve;
const ORDER = Buffer.from(Fr.order.toString(16), 'hex');
const [cells, cellProofs] = kzg.computeCellsAndKzgProofs(blob);
const plus = (point, k) => G1.fromBytes(point).add(G1.generator.mul(k)).toBytes();

test('opens a blob at any point, in its domain or not', () => {
  const root = vectors.rootOfUnity(4096);
  for (const z of [Fr.from(0n), Fr.from(5n), ...[0n, 1n, 2048n, 2731n].map((k) => root.pow(k))]) {
    const [opening, y] = kzg.computeKzgProof(blob, z.toBytes());
    expect(hex(y)).toBe(coefficients.evaluate(z).toHex());
    expect(kzg.verifyKzgProof(commitment, z.toBytes(), y, opening)).toBe(true);
    expect(kzg.verifyKzgProof(commitment, z.toBytes(), flipBit(y, 31), opening)).toBe(false);
  }
});

describe.each([
  ['loadKzg', kzg],
  ['kzgVerifier', kzgVerifier(curve)],
])('%s', (_, { verifyBlobKzgProof, verifyBlobKzgProofBatch, verifyKzgProof }) => {
  test('verifies blobs, alone and in a batch', () => {
    const [zeros, identity] = [new Uint8Array(blob.length), G1.identity.toBytes()];
    expect(verifyBlobKzgProof(blob, commitment, proof)).toBe(true);
    expect(verifyBlobKzgProof(flipBit(blob, 63), commitment, proof)).toBe(false);
    expect(verifyBlobKzgProofBatch([], [], [])).toBe(true);
    expect(
      verifyBlobKzgProofBatch(
        [blob, zeros, blob],
        [commitment, identity, commitment],
        [proof, identity, proof],
      ),
    ).toBe(true);
    const cancelling = [plus(proof, 1n), plus(proof, -1n)];
    expect(verifyBlobKzgProofBatch([blob, blob], [commitment, commitment], cancelling)).toBe(false);
  });

  test('throws for a malformed value, and names it', () => {
    const { 'invalid-key': identity, ...bad } = BAD_G1;
    for (const [code, point] of [...Object.entries(bad), ['not-in-subgroup', withTorsion(proof)]]) {
      expectRefusal(() => verifyBlobKzgProof(blob, point, identity), code, /^The commitment/);
      expectRefusal(
        () => verifyBlobKzgProofBatch([blob], [commitment], [point]),
        code,
        /^Item 0 of `proofs`/,
      );
    }
    const uncompressed = G1.fromBytes(proof).toBytes({ compressed: false });
    expectRefusal(
      () => verifyBlobKzgProof(blob, commitment, uncompressed),
      'invalid-length',
      /48 bytes/,
    );
    expectRefusal(
      () => verifyBlobKzgProof(replaced(blob, 64, ORDER), commitment, proof),
      'out-of-range',
      /zero byte/,
    );
    expectRefusal(
      () => verifyBlobKzgProof(blob.subarray(1), commitment, proof),
      'invalid-length',
      /^The blob/,
    );
    expectRefusal(() => verifyKzgProof(commitment, ORDER, ORDER, proof), 'out-of-range', /`z`/);
    expectRefusal(() => verifyKzgProof(commitment, 5n, 5n, proof), 'invalid-type', /`z`/);
    expectRefusal(
      () => verifyBlobKzgProofBatch([blob], [], [proof]),
      'invalid-length',
      /0 commitments/,
    );
    for (const digit of ['g', ' ', '-', '\u0130']) {
      expectRefusal(
        () => verifyBlobKzgProof(blob, commitment, digit + hex(proof).slice(1)),
        'invalid-hex',
      );
    }
  });
});

test('answers in the form of its first argument', () => {
  for (const text of [prefixed(blob), hex(blob).toUpperCase()]) {
    expect(kzg.blobToKzgCommitment(text)).toBe(prefixed(commitment));
  }
  expect(kzg.computeBlobProof(prefixed(blob), commitment)).toBe(prefixed(proof));
  expect(kzg.computeBlobProof(blob.buffer, prefixed(commitment))).toEqual(proof);
  expect(kzg.computeCells(prefixed(blob))).toEqual(cells.map(prefixed));
  expect(new Set(cells.map(({ buffer }) => buffer.byteLength))).toEqual(new Set([2048]));
});

describe('cells', () => {
  const pick = (list, indices) => indices.map((i) => list[i]);
  const verify = (indices, { of = cells, proofs = cellProofs } = {}) =>
    kzg.verifyCellKzgProofBatch(
      indices.map(() => commitment),
      indices,
      pick(of, indices),
      pick(proofs, indices),
    );

  test('begin with the blob, and verify in any order and number', () => {
    expect(hex(Buffer.concat(cells.slice(0, 64)))).toBe(hex(blob));
    for (const indices of [[], [77], [127, 0, 127], range(128)]) expect(verify(indices)).toBe(true);
    expect(verify([3, 90], { of: cells.with(90, flipBit(cells[90], 31)) })).toBe(false);
    expect(verify([3, 90], { proofs: cellProofs.with(3, cellProofs[4]) })).toBe(false);
    const cancelling = [1n, -1n].map((k) => plus(cellProofs[5], k));
    expect(
      kzg.verifyCellKzgProofBatch(
        [commitment, commitment],
        [5, 5n],
        [cells[5], cells[5]],
        cancelling,
      ),
    ).toBe(false);
  });

  test('are recovered from any half', () => {
    const indices = range(128).filter((i) => (i * 37) % 128 < 64);
    const recovered = kzg.recoverCellsAndProofs(indices, pick(cells, indices).map(prefixed));
    expect(recovered).toEqual([cells.map(prefixed), cellProofs.map(prefixed)]);
  });

  test.each([
    ['too few', range(63), cells, 'invalid-length', /at least 64/],
    ['out of order', range(64).reverse(), cells, 'invalid-argument', /ascend/],
    ['with a repeat', [0, ...range(64)], cells, 'invalid-argument', /no repeat/],
    ['past the end', range(64, 65), [...cells, cells[0]], 'out-of-range', /Item 63 of `indices`/],
    [
      'that disagree',
      range(65),
      cells.with(9, flipBit(cells[9], 31)),
      'invalid-argument',
      /one blob/,
    ],
  ])('are not recovered from cells %s', (_, indices, from, code, pattern) => {
    expectRefusal(() => kzg.recoverCellsAndKzgProofs(indices, pick(from, indices)), code, pattern);
  });
});
