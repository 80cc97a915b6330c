/**
 * Loads a trusted setup. Mainnet's is known by its digests, so its points need no subgroup test,
 * and each part is decoded only when it is first used. Any other is decoded and checked at once.
 */
import type { G2Point, PairingCurve, PreparedG2 } from '../../../api/types.ts';
import type { PointVector, Vectors } from '../../../api/vectors/types.ts';
import { PairlightError } from '../../../errors.ts';
import { blamesInput } from '../../shared/malformed.ts';
import { computeTable } from '../cell-proofs.ts';
import { CELL_SCALARS } from '../sizes.ts';
import { checkConsistency } from './consistency.ts';
import { type PartName, PARTS, type SetupBytes } from './forms.ts';
import { isMainnet } from './mainnet.ts';

type G1Points = PointVector<string, 'G1'>;

export interface Setup {
  readonly tau: G2Point;
  readonly tauToThe64: () => PreparedG2;
  /** The commitments to the Lagrange polynomials, in natural order. */
  readonly lagrange: () => G1Points;
  /** τⁱ·g1 for i below 64, which verify cells. */
  readonly lowMonomials: () => G1Points;
  /** The table that makes the proofs of cells. */
  readonly table: () => G1Points;
}

/** Calls `make` on first use. A call that throws is tried again. */
export function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

export function loadSetup(curve: PairingCurve, vectors: Vectors, given: SetupBytes): Setup {
  const { compressed, parts } = given;
  const isTrusted = isMainnet(given);
  const reader = isTrusted ? 'fromTrustedBytes' : 'fromBytes';

  /** Decodes a part, or only its first `count` points. The part must have been given. */
  function decode<N extends PartName>(
    name: N,
    count: number = PARTS[name].count,
  ): PointVector<string, (typeof PARTS)[N]['group']> {
    const bytes = parts.get(name) as Uint8Array;
    const start = bytes.subarray(0, (bytes.length / PARTS[name].count) * count);
    try {
      return vectors.points[reader](PARTS[name].group, start, { compressed });
    } catch (cause) {
      if (!blamesInput(cause)) throw cause;
      const message = `The trusted setup is damaged in \`${name}\`. ${cause.message}`;
      throw new PairlightError('invalid-setup', message, { cause });
    }
  }

  const [hasMonomial, hasTable] = [parts.has('g1_monomial'), parts.has('fk20')];
  const g2 = once(() => decode('g2_monomial'));
  const lagrange = once(() => decode('g1_lagrange'));
  // Xʲ has the value ω^(ij) at root i, so its commitment is item j of the transform.
  const monomial = once(() => (hasMonomial ? decode('g1_monomial') : lagrange().ntt()));
  const table = once(() => (hasTable ? decode('fk20') : computeTable(curve, vectors, monomial())));

  if (!isTrusted) {
    checkConsistency(curve, vectors, {
      g1_lagrange: lagrange(),
      g2_monomial: g2(),
      g1_monomial: hasMonomial ? monomial() : undefined,
      fk20: hasTable ? table() : undefined,
    });
  }
  return {
    tau: decode('g2_monomial', 2).at(1),
    tauToThe64: once(() => g2().at(CELL_SCALARS).prepare()),
    lagrange,
    lowMonomials: once(() =>
      hasMonomial ? decode('g1_monomial', CELL_SCALARS) : monomial().slice(0, CELL_SCALARS),
    ),
    table,
  };
}
