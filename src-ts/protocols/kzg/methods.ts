/** The methods of a loaded KZG: each reads its arguments, and answers in their form. */
import { publicObject } from '../../api/surplus.ts';
import type { PairingCurve } from '../../api/types.ts';
import type { ScalarVector, Vectors } from '../../api/vectors/types.ts';
import { createCellProver } from './cell-proofs.ts';
import { encodeCells, recoverCoefficients, verifyCells } from './cells.ts';
import { blobChallenge } from './challenges.ts';
import { createPolynomials, decodeBlob } from './polynomials.ts';
import { once, type Setup } from './setup/index.ts';
import { BLOB_BYTES, CELL_BYTES, POINT_BYTES } from './sizes.ts';
import type { Kzg } from './types.ts';
import { answer, answerEach, readBytes, readPoint, readScalar } from './values.ts';
import { createBlobVerifier } from './verify-blobs.ts';

type Answer = ReturnType<typeof answer>;

export function createKzg(curve: PairingCurve, vectors: Vectors, setup: Setup): Kzg {
  const polynomials = createPolynomials(curve, vectors);
  const cellProver = once(() => createCellProver(curve, vectors, setup.table()));
  const readBlob = (blob: unknown): Uint8Array => readBytes(blob, BLOB_BYTES, 'The blob');
  const valuesOf = (blob: unknown): ScalarVector => decodeBlob(vectors, readBlob(blob), 'The blob');
  const coefficientsOf = (blob: unknown): ScalarVector => valuesOf(blob).bitReverse().intt();
  const commit = (values: ScalarVector): Uint8Array =>
    setup.lagrange().msmVartime(values.bitReverse()).toBytes();

  function computeBlobKzgProof(blob: unknown, commitment: unknown): Answer {
    const bytes = readBlob(blob);
    const z = blobChallenge(curve, bytes, readPoint(curve, commitment, 'The commitment').bytes);
    return answer(blob, commit(polynomials.open(valuesOf(bytes), z).quotient));
  }

  const cellsAndProofs = (asked: unknown, coefficients: ScalarVector): Answer[][] => [
    answerEach(asked, encodeCells(vectors, coefficients), CELL_BYTES),
    answerEach(asked, cellProver()(coefficients).toBytes(), POINT_BYTES),
  ];

  const computeCellsAndKzgProofs = (blob: unknown): Answer[][] =>
    cellsAndProofs(blob, coefficientsOf(blob));

  function recoverCellsAndKzgProofs(indices: unknown, cells: unknown): Answer[][] {
    const coefficients = recoverCoefficients(curve, vectors, { indices, cells });
    return cellsAndProofs((cells as unknown[])[0], coefficients);
  }

  const methods = {
    ...createBlobVerifier(curve, setup.tau, (blob, z, role) =>
      polynomials.evaluate(decodeBlob(vectors, blob, role), z),
    ),
    blobToKzgCommitment: (blob: unknown) => answer(blob, commit(valuesOf(blob))),
    computeKzgProof(blob: unknown, z: unknown) {
      const { y, quotient } = polynomials.open(valuesOf(blob), readScalar(curve, z, '`z`'));
      return [answer(blob, commit(quotient)), answer(blob, y.toBytes())];
    },
    computeBlobKzgProof,
    computeCells: (blob: unknown) =>
      answerEach(blob, encodeCells(vectors, coefficientsOf(blob)), CELL_BYTES),
    computeCellsAndKzgProofs,
    recoverCellsAndKzgProofs,
    verifyCellKzgProofBatch: (
      commitments: unknown,
      indices: unknown,
      cells: unknown,
      proofs: unknown,
    ) => verifyCells(curve, vectors, setup, { commitments, indices, cells, proofs }),
    computeBlobProof: computeBlobKzgProof,
    computeCellsAndProofs: computeCellsAndKzgProofs,
    recoverCellsAndProofs: recoverCellsAndKzgProofs,
  } satisfies Record<keyof Kzg, unknown>;
  // The cast ties each answer's form to its argument's, as `answer` does.
  return publicObject(methods) as Kzg;
}
