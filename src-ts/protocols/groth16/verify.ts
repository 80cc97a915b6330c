/** Checks Groth16's equation, for one proof or for a batch under one key. */
import { requireArray } from '../../api/arguments.ts';
import { requireFields, synonymOf } from '../../api/options.ts';
import { publicObject } from '../../api/surplus.ts';
import type { Pair, PairingCurve } from '../../api/types.ts';
import { everyChunk } from '../shared/batches.ts';
import { createHashes } from '../shared/hashes.ts';
import { encodeUtf8 } from '../../api/host.ts';
import { unlessMalformed } from '../shared/malformed.ts';
import { batchWeights } from '../shared/randomness.ts';
import { type ProofPoints, readProof, readSignals } from './json.ts';
import type { VerificationKey } from './key.ts';
import type { Groth16Verifier } from './types.ts';

interface Claim extends ProofPoints {
  readonly signals: readonly bigint[];
}

export function createVerifier(curve: PairingCurve, key: VerificationKey): Groth16Verifier {
  const { G1, Fr } = curve;
  const hashes = createHashes(curve, 'groth16');
  const { alpha, IC } = key;
  const [constantPoint, ...signalPoints] = IC;
  // With these three negated, the equation is a product of pairings that must be 1.
  const [beta, gamma, delta] = [key.beta, key.gamma, key.delta].map((Q) => Q.neg().prepare());
  const alphaBeta = curve.millerLoop([[alpha, beta]]);

  function readClaim(publicSignals: unknown, proof: unknown, role: string): Claim | undefined {
    if (Array.isArray(publicSignals) && publicSignals.length !== signalPoints.length) {
      return undefined;
    }
    const list = requireArray(publicSignals, role);
    return unlessMalformed(() => ({
      signals: readSignals(curve, list),
      ...readProof(curve, proof),
    }));
  }

  function holds({ A, B, C, signals }: Claim): boolean {
    const X = constantPoint.add(G1.msmVartime(signalPoints, signals));
    const product = curve.millerLoop([
      [A, B],
      [X, gamma],
      [C, delta],
    ]);
    return product.mul(alphaBeta).finalExponentiation().isOne();
  }

  /**
   * Raises each equation to a random 128-bit weight, and checks their product: k + 3 Miller loops
   * for k proofs. Every point is in its subgroup, so errors cancel with probability 2^-128.
   */
  function allHold(claims: readonly Claim[]): boolean {
    if (claims.length === 1) return holds(claims[0]);
    const fixed = claims.flatMap(({ A, B, C, signals }) => [A, B, C, encodeUtf8(signals.join())]);
    const weights = batchWeights(hashes, fixed, claims.length);
    const total = weights.reduce((sum, weight) => sum + weight);
    const sums = signalPoints.map(
      (_, i) =>
        claims.reduce((sum, { signals }, j) => sum + weights[j] * signals[i], 0n) % Fr.order,
    );
    const allC = claims.map(({ C }) => C);
    return curve.pairingCheck([
      ...claims.map(({ A, B }, j): Pair => [A.mulVartime(weights[j]), B]),
      [alpha.mulVartime(total), beta],
      [G1.msmVartime(IC, [total, ...sums]), gamma],
      [G1.msmVartime(allC, weights), delta],
    ]);
  }

  function readItem(item: unknown, i: number): Claim | undefined {
    const { publicSignals, proof } = requireFields(
      item,
      `Item ${i} of the batch`,
      ['publicSignals', 'proof'],
      { signals: synonymOf('publicSignals') },
    );
    return readClaim(publicSignals, proof, `\`publicSignals\` of item ${i}`);
  }

  return publicObject<Groth16Verifier>({
    signalCount: signalPoints.length,
    verify(publicSignals, proof) {
      const claim = readClaim(publicSignals, proof, 'The first argument, `publicSignals`,');
      return claim !== undefined && holds(claim);
    },
    verifyBatch: (claims) => everyChunk(requireArray(claims, 'The batch'), readItem, allHold),
  });
}
