/** EIP-4844's checks. Of the setup they need only τ·g2, and they use no vectors. */
import type { G2Point, PairingCurve, Scalar } from '../../api/types.ts';
import { blobChallenge, type Opening, openingsChallenge } from './challenges.ts';
import { BLOB_BYTES } from './sizes.ts';
import type { KzgVerifier } from './types.ts';
import { readBytes, readLists, readPoint, readScalar } from './values.ts';

/** Gives a blob's polynomial at z. Throws, naming `role`, if the blob holds a bad scalar. */
export type BlobEvaluator = (blob: Uint8Array, z: Scalar, role: string) => Scalar;

export function createBlobVerifier(
  curve: PairingCurve,
  tau: G2Point,
  evaluate: BlobEvaluator,
): KzgVerifier {
  const { Fr, G1, G2 } = curve;
  const [preparedTau, minusGenerator] = [tau.prepare(), G2.generator.neg().prepare()];

  /** Checks e(Σ ρⁱ·π, τ·g2) = e(Σ ρⁱ·(C − y·g1 + z·π), g2). The first weight, 1, costs nothing. */
  function allHold(openings: readonly Opening[]): boolean {
    if (openings.length === 0) return true;
    const [first, ...others] = openings;
    const rho = others.length > 0 ? openingsChallenge(curve, openings) : Fr.from(1n);
    let [weight, y] = [Fr.from(1n), first.y];
    const weights = others.map((opening) => {
      weight = weight.mul(rho);
      y = y.add(weight.mul(opening.y));
      return weight;
    });
    const proofs = others.map(({ proof }) => proof.point);
    const commitments = others.map(({ commitment }) => commitment.point);
    const opened = G1.msmVartime(
      [G1.generator, first.proof.point, ...proofs, ...commitments],
      [y.neg(), first.z, ...others.map(({ z }, i) => z.mul(weights[i])), ...weights],
    );
    return curve.pairingCheck([
      [first.proof.point.add(G1.msmVartime(proofs, weights)), preparedTau],
      [first.commitment.point.add(opened), minusGenerator],
    ]);
  }

  /** `roleOf` names the blob, the commitment or the proof in an error. */
  function openBlob(values: readonly unknown[], roleOf: (noun: string) => string): Opening {
    const blob = readBytes(values[0], BLOB_BYTES, roleOf('blob'));
    const commitment = readPoint(curve, values[1], roleOf('commitment'));
    const proof = readPoint(curve, values[2], roleOf('proof'));
    const z = blobChallenge(curve, blob, commitment.bytes);
    return { commitment, z, y: evaluate(blob, z, roleOf('blob')), proof };
  }

  const verifyKzgProof: KzgVerifier['verifyKzgProof'] = (commitment, z, y, proof) =>
    allHold([
      {
        commitment: readPoint(curve, commitment, 'The commitment'),
        z: readScalar(curve, z, '`z`'),
        y: readScalar(curve, y, '`y`'),
        proof: readPoint(curve, proof, 'The proof'),
      },
    ]);

  function verifyBlobKzgProofBatch(blobs: unknown, commitments: unknown, proofs: unknown): boolean {
    const lists = readLists({ blobs, commitments, proofs });
    return allHold(
      lists.blobs.map((blob, i) =>
        openBlob(
          [blob, lists.commitments[i], lists.proofs[i]],
          (noun) => `Item ${i} of \`${noun}s\``,
        ),
      ),
    );
  }

  return {
    verifyKzgProof,
    verifyBlobKzgProof: (blob, commitment, proof) =>
      allHold([openBlob([blob, commitment, proof], (noun) => `The ${noun}`)]),
    verifyBlobKzgProofBatch,
    verifyProof: verifyKzgProof,
    verifyBlobProofBatch: verifyBlobKzgProofBatch,
  };
}
