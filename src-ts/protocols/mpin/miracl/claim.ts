/** The server's arithmetic: what a client has committed to, and the equation that V must meet. */
import { equalBytes, readEncoded } from '../../../api/bytes.ts';
import { PairlightError } from '../../../errors.ts';
import type { Curve, G1Point, G2Point, GTElement, PreparedG2, Scalar } from './curve.ts';
import { readG2, type Received, receiveG1, writeG1 } from './encoding.ts';
import { NO_PERMITS, readDay } from './fields.ts';
import { basePoint, type Identity, publicScalar, readIdentity } from './hashes.ts';
import { sessionKey, transcriptHash } from './session-key.ts';
import type { MiraclKeyAgreement } from './types.ts';

/** The two fixed points of G2, prepared or not. */
export interface ServerKey {
  readonly SS: G2Point | PreparedG2;
  readonly Q: G2Point | PreparedG2;
}

export interface Claim extends Identity {
  readonly SS: G2Point | PreparedG2;
  /** Q when there is no device key. */
  readonly PK: G2Point | PreparedG2;
  readonly B: G1Point;
  /** UT with permits, and U without. */
  readonly commitment: Received;
}

/** A claim with its challenge and answer, all well formed. */
export interface Proof extends Claim {
  readonly y: Uint8Array;
  readonly V: Received;
}

/**
 * Reads the fields of a `MiraclClaim`. Those that are the server's own throw if they are malformed.
 * Undefined is for a claim that no V can make good.
 */
export function readClaim(
  curve: Curve,
  { SS, Q }: ServerKey,
  fields: Record<string, unknown>,
): Claim | undefined {
  const identity = readIdentity(curve, fields.id);
  const day = readDay(fields.day);
  let PK = Q;
  if (fields.publicKey !== undefined) {
    if (day !== NO_PERMITS) {
      throw new PairlightError(
        'invalid-argument',
        '`day` must be left out with a `publicKey`: time permits do not work with device keys.',
      );
    }
    const publicKey = readEncoded(fields.publicKey, '`publicKey`');
    PK = readG2(curve, publicKey, '`publicKey`');
    // Whoever has SS can forge a proof under a key of their choice. The identity names the right one.
    if (!equalBytes(publicKey, identity.id.subarray(-publicKey.length))) return undefined;
  }
  const commitment = receiveG1(curve, day === NO_PERMITS ? fields.U : fields.UT);
  return commitment && { ...identity, SS, PK, B: basePoint(curve, identity, day), commitment };
}

/** Undefined if there is no claim, or V is malformed. */
export function completeClaim(
  curve: Curve,
  claim: Claim | undefined,
  y: Uint8Array,
  encodedV: unknown,
): Proof | undefined {
  const V = receiveG1(curve, encodedV);
  return claim && V && { ...claim, y, V };
}

/** U + y·A, or UT + y·B. The identity would drop a pairing from the check, and gives undefined. */
export function challenged(
  curve: Curve,
  commitment: G1Point,
  base: G1Point,
  y: Uint8Array,
): G1Point | undefined {
  const sum = commitment.add(base.mulVartime(publicScalar(curve, y)));
  return sum.isIdentity() ? undefined : sum;
}

/** E, which is one for a right proof. Any other value depends on the PIN's error: it is secret. */
export function residue(curve: Curve, proof: Proof): GTElement | undefined {
  const sum = challenged(curve, proof.commitment.point, proof.B, proof.y);
  return (
    sum &&
    curve.pairingProduct([
      [proof.V.point, proof.PK],
      [sum, proof.SS],
    ])
  );
}

export function isRight(curve: Curve, proof: Proof | undefined): boolean {
  return proof !== undefined && residue(curve, proof)?.isOne() === true;
}

/** The server's half of M-Pin Full. The proof must be right. */
export function serverKeyAgreement(
  curve: Curve,
  { idHash, A, B, SS, commitment, y, V }: Proof,
  Z: Received,
  omega: Scalar,
): MiraclKeyAgreement {
  const W = writeG1(B.mul(omega), 'W');
  const h = transcriptHash({ idHash, commitment: commitment.bytes, V: V.bytes, y, Z: Z.bytes, W });
  const g = curve.pairing(Z.point.add(A.mulVartime(publicScalar(curve, h))), SS);
  return { W, key: sessionKey(g, commitment.point.mul(omega)) };
}
