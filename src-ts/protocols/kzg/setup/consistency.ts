/**
 * Checks that the parts of an unknown setup all come from one τ. Otherwise a file with its points
 * in the wrong order would load, and make commitments that no one else accepts. Each relation is
 * tested on a sum weighted by the powers of a random ρ, which a wrong setup passes with probability
 * below 2^-240. Only a τ that the file itself gives away is refused: no test can tell who knows τ.
 */
import type { G1Point, PairingCurve } from '../../../api/types.ts';
import type { PointVector, ScalarVector, Vectors } from '../../../api/vectors/types.ts';
import { randomSecret } from '../../shared/randomness.ts';
import { tablePolynomial } from '../cell-proofs.ts';
import { BLOB_SCALARS, CELL_SCALARS, EXTENDED_SCALARS } from '../sizes.ts';
import { badSetup } from './forms.ts';

export interface SetupPoints {
  readonly g1_lagrange: PointVector<string, 'G1'>;
  readonly g2_monomial: PointVector<string, 'G2'>;
  readonly g1_monomial: PointVector<string, 'G1'> | undefined;
  readonly fk20: PointVector<string, 'G1'> | undefined;
}

export function checkConsistency(curve: PairingCurve, vectors: Vectors, setup: SetupPoints): void {
  const { G1, G2 } = curve;
  const { scalars } = vectors;
  const { g1_lagrange: lagrange, g2_monomial: g2, g1_monomial: monomial, fk20 } = setup;
  const powers = scalars.powers(randomSecret(curve.Fr), EXTENDED_SCALARS);
  const commit = (coefficients: ScalarVector): G1Point =>
    lagrange.msmVartime(
      coefficients.concat(scalars.zeros(BLOB_SCALARS - coefficients.length)).ntt(),
    );
  const mismatch = (name: string): Error =>
    badSetup(
      `is inconsistent: \`${name}\` does not match \`g1_lagrange\`. Its points are reordered, or ` +
        'its parts are from different setups',
    );

  if (!lagrange.sum().equals(G1.generator)) {
    throw badSetup(
      'is not in Lagrange form: the points of `g1_lagrange` do not sum to the generator',
    );
  }
  // Multiplying a polynomial by X must multiply its commitment by τ, and so must each step in G2.
  const [p, q] = [powers.slice(0, BLOB_SCALARS - 1), powers.slice(0, CELL_SCALARS)];
  const stepsByTau =
    g2.at(0).equals(G2.generator) &&
    curve.pairingCheck([
      [commit(p), g2.at(1)],
      [commit(scalars.zeros(1).concat(p)).neg(), G2.generator],
    ]) &&
    curve.pairingCheck([
      [commit(scalars([0n, 1n])), g2.slice(0, -1).msmVartime(q)],
      [G1.generator.neg(), g2.slice(1).msmVartime(q)],
    ]);
  if (!stepsByTau) throw mismatch('g2_monomial');

  const highest = commit(scalars([1n]).scatter([BLOB_SCALARS - 1], BLOB_SCALARS));
  const [power, one] = [
    curve.pairing(highest, g2.at(1)),
    curve.pairing(G1.generator, G2.generator),
  ];
  // These stand for τ^4096 and 1. τ is 0, or one of the points of the cells, if τ^4096 is 0 or ±1.
  if (power.isOne() || power.equals(one) || power.equals(one.inv())) {
    throw badSetup('is degenerate: its secret is 0 or a root of unity, so anyone can forge proofs');
  }

  const whole = powers.slice(0, BLOB_SCALARS);
  if (monomial && !monomial.msmVartime(whole).equals(commit(whole))) throw mismatch('g1_monomial');
  if (fk20 && !fk20.msmVartime(powers).equals(commit(tablePolynomial(vectors, powers)))) {
    throw mismatch('fk20');
  }
}
