/**
 * EIP-7594's cells. A blob's polynomial f is evaluated at the 8192th roots of unity, and the values
 * are put in bit-reversed order and cut into 128 cells. Cell k then holds f at the roots of X⁶⁴ − cₖ,
 * where cₖ is item k of the 128th roots of unity in bit-reversed order.
 */
import { bytesToHex } from '../../api/hex.ts';
import type { PairingCurve } from '../../api/types.ts';
import type { ScalarVector, Vectors } from '../../api/vectors/types.ts';
import { PairlightError } from '../../errors.ts';
import { naming, unlessMalformed } from '../shared/malformed.ts';
import { join } from '../shared/parts.ts';
import { listOf } from './cell-proofs.ts';
import { type CellClaim, cellsChallenge } from './challenges.ts';
import type { Setup } from './setup/index.ts';
import {
  BLOB_SCALARS,
  CELL_BYTES,
  CELL_COUNT,
  CELL_SCALARS,
  EXTENDED_SCALARS,
  GENERATOR,
  POINT_BYTES,
} from './sizes.ts';
import { readBytes, readCellIndex, readLists, readPoint } from './values.ts';

/** All the cells of 512 blobs, which are 134 MB. */
const MAX_CELLS = 2 ** 16;

/** How many cells are decoded at once, which bounds a batch's memory. */
const CHUNK_CELLS = 1024;

const readCell = (cell: unknown, i: number): Uint8Array =>
  readBytes(cell, CELL_BYTES, `Item ${i} of \`cells\``);

/** `first` is the position of these cells in the caller's list, for the error. */
function decodeCells({ scalars }: Vectors, cells: readonly Uint8Array[], first = 0): ScalarVector {
  const decode = (bytes: Uint8Array): ScalarVector | undefined =>
    unlessMalformed(() => scalars.fromBytes(bytes));
  const values = decode(join(cells));
  if (values) return values;
  const position = first + cells.findIndex((cell) => !decode(cell));
  const message = `Item ${position} of \`cells\` has a 32-byte word that is not below the group order.`;
  throw new PairlightError('out-of-range', message);
}

const cellOf = (scalarIndex: number): number => Math.floor(scalarIndex / CELL_SCALARS);

/** Puts the values of cells at their roots, in natural order. Cells at one index are added. */
function placeCells(values: ScalarVector, indices: readonly number[]): ScalarVector {
  const targetOf = (i: number): number => CELL_SCALARS * indices[cellOf(i)] + (i % CELL_SCALARS);
  return values.scatter(listOf(values.length, targetOf), EXTENDED_SCALARS).bitReverse();
}

const cellRoots = (vectors: Vectors): ScalarVector =>
  vectors.scalars.powers(vectors.rootOfUnity(CELL_COUNT), CELL_COUNT);

/** The bytes of all the cells, from a blob's coefficients. */
export const encodeCells = ({ scalars }: Vectors, coefficients: ScalarVector): Uint8Array =>
  coefficients.concat(scalars.zeros(BLOB_SCALARS)).ntt().bitReverse().toBytes();

function checkRecoverable(indices: readonly number[]): void {
  if (indices.length < CELL_COUNT / 2) {
    const message = `Recovery needs at least ${CELL_COUNT / 2} cells, but has ${indices.length}.`;
    throw new PairlightError('invalid-length', message);
  }
  if (indices.some((index, i) => i > 0 && index <= indices[i - 1])) {
    const message = '`indices` must ascend, with no repeat: sort the cells by their indices.';
    throw new PairlightError('invalid-argument', message);
  }
}

/**
 * Gives a blob's coefficients from half or more of its cells. Z = ∏ (X⁶⁴ − cₖ) over the missing
 * cells is zero wherever f is unknown, so f·Z is known at every root. It is divided by Z on a coset,
 * where Z has no zero.
 */
export function recoverCoefficients(
  { Fr }: PairingCurve,
  vectors: Vectors,
  given: Record<'indices' | 'cells', unknown>,
): ScalarVector {
  const lists = readLists(given, CELL_COUNT);
  const indices = lists.indices.map(readCellIndex);
  checkRecoverable(indices);
  const known = placeCells(decodeCells(vectors, lists.cells.map(readCell)), indices);

  const roots = cellRoots(vectors);
  const missing = [...roots.bitReverse()].filter((_, k) => !indices.includes(k));
  // Z is a polynomial in X⁶⁴, so its values repeat after 128 roots.
  const repeats = listOf(EXTENDED_SCALARS, (i) => i % CELL_COUNT);
  const vanishing = (powers: ScalarVector): ScalarVector =>
    missing.reduce((Z, c) => Z.mul(powers.sub(c)), vectors.scalars.powers(1n, CELL_COUNT));
  const onCoset = vanishing(roots.scale(Fr.from(GENERATOR).pow(BigInt(CELL_SCALARS))));

  const product = known.mul(vanishing(roots).gather(repeats)).intt();
  const quotient = product.ntt({ shift: GENERATOR }).mul(onCoset.invertAll().gather(repeats));
  const coefficients = quotient.intt({ shift: GENERATOR });
  if (coefficients.slice(BLOB_SCALARS).equals(vectors.scalars.zeros(BLOB_SCALARS))) {
    return coefficients.slice(0, BLOB_SCALARS);
  }
  throw new PairlightError(
    'invalid-argument',
    'The cells are not all of one blob, at these indices. Find the wrong ones with ' +
      'verifyCellKzgProofBatch.',
  );
}

/**
 * The coefficients of Σ weight·I. Let P pass through all the weighted cells, and be zero elsewhere.
 * Each I is P mod (X⁶⁴ − c). Summed over all 128 values of c, every power of c cancels, which leaves
 * 128·(P mod X⁶⁴). So one transform serves the whole batch.
 */
function sumOfRemainders(
  vectors: Vectors,
  claims: readonly CellClaim[],
  weights: ScalarVector,
): ScalarVector {
  let P = vectors.scalars.zeros(EXTENDED_SCALARS);
  for (let first = 0; first < claims.length; first += CHUNK_CELLS) {
    const chunk = claims.slice(first, first + CHUNK_CELLS);
    const [cells, indices] = [chunk.map(({ cell }) => cell), chunk.map(({ index }) => index)];
    const values = decodeCells(vectors, cells, first);
    const factors = weights.gather(listOf(values.length, (i) => first + cellOf(i)));
    P = P.add(placeCells(values.mul(factors), indices));
  }
  return P.intt().slice(0, CELL_SCALARS).scale(BigInt(CELL_COUNT));
}

/**
 * Checks e(Σ ρⁱ·π, τ⁶⁴·g2) = e(Σ ρⁱ·(C − I(τ)·g1 + c·π), g2), where I is the polynomial of degree
 * below 64 through a cell's values.
 */
export function verifyCells(
  curve: PairingCurve,
  vectors: Vectors,
  setup: Setup,
  given: Record<'commitments' | 'indices' | 'cells' | 'proofs', unknown>,
): boolean {
  const { points, scalars } = vectors;
  const lists = readLists(given, MAX_CELLS);
  const positions = new Map<string, number>();
  const commitments: ReturnType<typeof readPoint>[] = [];
  const claims = lists.cells.map((cell, i): CellClaim => {
    const role = `Item ${i} of \`commitments\``;
    const commitment = readBytes(lists.commitments[i], POINT_BYTES, role);
    const hex = bytesToHex(commitment);
    const position = positions.get(hex) ?? commitments.push(readPoint(curve, commitment, role)) - 1;
    positions.set(hex, position);
    return {
      commitmentIndex: position,
      index: readCellIndex(lists.indices[i], i),
      cell: readCell(cell, i),
      proof: readBytes(lists.proofs[i], POINT_BYTES, `Item ${i} of \`proofs\``),
    };
  });
  if (claims.length === 0) return true;
  const column = <K extends keyof CellClaim>(name: K): CellClaim[K][] =>
    claims.map((claim) => claim[name]);
  const proofs = naming('`proofs`', () => points.fromBytes('G1', join(column('proof'))));

  const distinct = commitments.map(({ bytes }) => bytes);
  const weights = scalars.powers(cellsChallenge(curve, distinct, claims), claims.length);
  const remainder = sumOfRemainders(vectors, claims, weights);

  const committed = commitments.map(({ point }) => point);
  const bases = points('G1', committed).concat(setup.lowMonomials()).concat(proofs);
  const factors = weights
    .scatter(column('commitmentIndex'), commitments.length)
    .concat(remainder.scale(-1n))
    .concat(weights.mul(cellRoots(vectors).bitReverse().gather(column('index'))));
  return curve.pairingCheck([
    [proofs.msmVartime(weights), setup.tauToThe64()],
    [bases.msmVartime(factors).neg(), curve.G2.generator],
  ]);
}
