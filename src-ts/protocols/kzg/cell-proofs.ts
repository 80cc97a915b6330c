/**
 * Makes the proofs of all 128 cells together, by Feist and Khovratovich's method (ePrint 2023/033).
 *
 * The proof of cell k commits to the quotient of f by X⁶⁴ − cₖ. By long division that is Σ cₖᵗ·Wₜ,
 * where Wₜ = Σ a[i + 64(t + 1)]·τⁱ·g1 does not depend on k. So the proofs are one transform of W.
 * Split by i mod 64, W is a sum of 64 convolutions of coefficients with setup points, and a
 * transform of length 128 turns each of those into products.
 */
import type { PairingCurve } from '../../api/types.ts';
import type { PointVector, ScalarVector, Vectors } from '../../api/vectors/types.ts';
import { CELL_COUNT, CELL_SCALARS } from './sizes.ts';

type Points = PointVector<string, 'G1'>;

/** How many Wₜ there are, and so how many setup points each convolution has. */
const TERMS = CELL_SCALARS - 1;

export const listOf = <T>(length: number, itemAt: (i: number) => T): T[] =>
  Array.from({ length }, (_, i) => itemAt(i));

/** Which τⁱ·g1 is term `t` of convolution `column`. Columns count down, as in `fast-peerdas`. */
const powerAt = (column: number, t: number): number => CELL_SCALARS * (TERMS - t) - 1 - column;

/** Lays 64 columns of 128 items out by rows: item j of each column, and then item j + 1. */
function byRows<V extends { concat(other: V): V; gather(indices: number[]): V }>(columns: V[]): V {
  const joined = columns.reduce((all, column) => all.concat(column));
  const sourceOf = (i: number): number =>
    (i % CELL_SCALARS) * CELL_COUNT + Math.floor(i / CELL_SCALARS);
  return joined.gather(listOf(CELL_SCALARS * CELL_COUNT, sourceOf));
}

/** Extends the terms of a convolution to the transform's length, with identities. */
function padded({ G1 }: PairingCurve, { points }: Vectors, terms: Points): Points {
  const identity = points('G1', [G1.identity]);
  return terms.concat(identity.gather(new Uint32Array(CELL_COUNT - terms.length)));
}

/** The transforms of the setup's side of each convolution: the table that a setup calls `fk20`. */
export function computeTable(curve: PairingCurve, vectors: Vectors, monomial: Points): Points {
  return byRows(
    listOf(CELL_SCALARS, (column) => {
      const terms = monomial.gather(listOf(TERMS, (t) => powerAt(column, t)));
      return padded(curve, vectors, terms).ntt();
    }),
  );
}

/** The coefficients of the polynomial whose commitment is Σ ρⁱ·table[i], if the table is right. */
export function tablePolynomial({ scalars }: Vectors, powersOfRho: ScalarVector): ScalarVector {
  const firstColumn = powersOfRho.gather(listOf(CELL_COUNT, (j) => CELL_SCALARS * j)).ntt();
  const [termOf, columnOf] = [
    (i: number): number => Math.floor(i / CELL_SCALARS),
    (i: number): number => i % CELL_SCALARS,
  ];
  const length = TERMS * CELL_SCALARS;
  return firstColumn
    .gather(listOf(length, termOf))
    .mul(powersOfRho.gather(listOf(length, columnOf)))
    .scatter(
      listOf(length, (i) => powerAt(columnOf(i), termOf(i))),
      length,
    )
    .concat(scalars.zeros(CELL_SCALARS));
}

/** Gives a function from a blob's coefficients to its proofs, in the order of its cells. */
export function createCellProver(
  curve: PairingCurve,
  vectors: Vectors,
  table: Points,
): (coefficients: ScalarVector) => Points {
  const rows = listOf(CELL_COUNT, (j) => table.slice(CELL_SCALARS * j, CELL_SCALARS * (j + 1)));
  const root = vectors.rootOfUnity(CELL_COUNT);
  const padding = vectors.scalars.zeros(CELL_COUNT - CELL_SCALARS);

  return (coefficients) => {
    // The inverse transform's factor of 1/128 is far cheaper here than on the points.
    const scaled = coefficients.scale(curve.Fr.from(BigInt(CELL_COUNT)).inv());
    const factors = byRows(
      listOf(CELL_SCALARS, (column) => {
        const terms = listOf(CELL_SCALARS, (t) => CELL_SCALARS * (t + 1) - 1 - column);
        return scaled.gather(terms).concat(padding).ntt({ root });
      }),
    );
    const products = rows.map((row, j) =>
      row.msmVartime(factors.slice(CELL_SCALARS * j, CELL_SCALARS * (j + 1))),
    );
    const convolution = vectors.points('G1', products).ntt({ root: root.inv() });
    const W = convolution.slice(TERMS, 2 * TERMS);
    return padded(curve, vectors, W).ntt({ root }).bitReverse();
  };
}
