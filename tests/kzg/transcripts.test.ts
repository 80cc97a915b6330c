/** A batch's weights hash every proof, so a forger who knows the honest weights gains nothing. */
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import {
  blobChallenge,
  cellsChallenge,
  openingsChallenge,
} from '../../src-ts/protocols/kzg/challenges.ts';
import { readPoint } from '../../src-ts/protocols/kzg/values.ts';
import { replaced } from '../protocols/support.ts';
import { expectRefusal } from '../support/refusal.ts';
import { blob, coefficients, commitment, curve, kzg, proof, range } from './fixture.ts';

const { Fr, G1 } = curve;
const twice = (value) => [value, value];
const [cells, cellProofs] = kzg.computeCellsAndKzgProofs(blob);

/** Two wrong proofs, whose errors cancel under the weights 1 and ρ. */
const cancelling = (honest, rho) =>
  [rho, Fr.from(-1n)].map((k) => G1.fromBytes(honest).add(G1.generator.mul(k)).toBytes());

test('blobs', () => {
  const z = blobChallenge(curve, blob, commitment);
  const y = coefficients.evaluate(z);
  const opening = {
    commitment: readPoint(curve, commitment, 'C'),
    z,
    y,
    proof: readPoint(curve, proof, 'π'),
  };
  const rho = openingsChallenge(curve, twice(opening));

  // No published vector fixes this transcript, so it is written out from the specification.
  const counts = Buffer.from('0000000000001000' + '0000000000000002', 'hex');
  const entry = Buffer.concat([commitment, z.toBytes(), y.toBytes(), proof]);
  const digest = createHash('sha256')
    .update('RCKZGBATCH___V1_')
    .update(Buffer.concat([counts, entry, entry]));
  expect(rho.toBigInt()).toBe(BigInt(`0x${digest.digest('hex')}`) % Fr.order);

  expect(kzg.verifyBlobKzgProofBatch(twice(blob), twice(commitment), cancelling(proof, rho))).toBe(
    false,
  );
});

test('cells', () => {
  const claim = { commitmentIndex: 0, index: 5, cell: cells[5], proof: cellProofs[5] };
  const forged = cancelling(claim.proof, cellsChallenge(curve, [commitment], twice(claim)));
  expect(kzg.verifyCellKzgProofBatch(twice(commitment), twice(5), twice(cells[5]), forged)).toBe(
    false,
  );
});

test('a batch of cells that is longer than one chunk checks its last cell, and names a bad one', () => {
  const indices = range(1030).map((i) => i % 128);
  const [given, proofs] = [cells, cellProofs].map((list) => indices.map((i) => list[i]));
  const verify = (last) =>
    kzg.verifyCellKzgProofBatch(
      indices.map(() => commitment),
      indices,
      given.with(-1, last),
      proofs,
    );
  expect([given.at(-1), cells[0]].map(verify)).toEqual([true, false]);
  expectRefusal(
    () => verify(replaced(cells[0], 32, [0xff])),
    'out-of-range',
    /^Item 1029 of `cells`/,
  );
});
