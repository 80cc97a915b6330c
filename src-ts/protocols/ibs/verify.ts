import { requireArray, requireObject } from '../../api/arguments.ts';
import { bytesToHex } from '../../api/hex.ts';
import type { G2Point, PreparedG2, Scalar } from '../../api/types.ts';
import { isMasterMultiple } from '../shared/identity-keys.ts';
import { readIdentity } from '../shared/identity.ts';
import { type PointPair, readPointPair } from '../shared/point-pair.ts';
import { batchWeights } from '../shared/randomness.ts';
import type { Context } from './context.ts';
import type { IbsVerifier } from './types.ts';

/** The G2 side of e(V, Q) = e(U + h·A, P), prepared or not. */
interface VerifyingKey<C extends string> {
  readonly Q: G2Point<C> | PreparedG2<C>;
  readonly P: G2Point<C> | PreparedG2<C>;
  readonly encodedP: Uint8Array;
}

/** A well-formed signature, with the identity and challenge that it is checked against. */
interface Claim<C extends string> extends PointPair<C> {
  readonly id: Uint8Array;
  readonly h: Scalar<C>;
}

/** Undefined for a malformed signature. A malformed identity or message throws even then. */
function readClaim<C extends string>(
  context: Context<C>,
  { encodedP }: VerifyingKey<C>,
  item: Record<string, unknown>,
  where = '',
): Claim<C> | undefined {
  const id = readIdentity(item.id, `The identity${where}`);
  const digest = context.digestMessage(item.message, `The message${where}`);
  const pair = readPointPair(context.curve, item.signature);
  return pair && { ...pair, id, h: context.challenge({ encodedP, id }, pair.encodedU, digest) };
}

function verifyOne<C extends string>(
  context: Context<C>,
  key: VerifyingKey<C>,
  item: Record<string, unknown>,
): boolean {
  const claim = readClaim(context, key, item);
  if (claim === undefined) return false;
  const { id, h, U, V } = claim;
  const W = U.add(context.identityPoint(id).mulVartime(h));
  return isMasterMultiple(context.curve, V, W, key.P, key.Q);
}

/**
 * Checks Σ w·V = s·(Σ w·U + Σ w·h·A). Every point is known to lie in G1, so a batch with a wrong
 * signature passes for at most one in 2^128 values of that signature's weight w.
 */
function verifyBatch<C extends string>(
  context: Context<C>,
  key: VerifyingKey<C>,
  items: unknown,
): boolean {
  const { G1 } = context.curve;
  const claims = requireArray(items, 'The batch').map((item, i) => {
    const fields = requireObject(item, `Item ${i} of the batch`, '{ id, message, signature }');
    return readClaim(context, key, fields, ` of item ${i}`);
  });
  if (claims.length === 0 || !claims.every((claim) => claim !== undefined)) return false;

  // h stands for the master public key, the identity, U and the message.
  const batch = claims.flatMap(({ h, encodedV }) => [h, encodedV]);
  const weights = batchWeights(context.hashes, batch, claims.length);

  // One term, and one hash to the curve, for each distinct identity.
  const merged = new Map<string, { id: Uint8Array; factor: Scalar<C> }>();
  for (const [i, { id, h }] of claims.entries()) {
    const name = bytesToHex(id);
    merged.set(name, { id, factor: h.mul(weights[i]).add(merged.get(name)?.factor ?? 0n) });
  }
  const terms = [...merged.values()];

  const sumV = G1.msmVartime(
    claims.map(({ V }) => V),
    weights,
  );
  const sumW = G1.msmVartime(
    [...claims.map(({ U }) => U), ...terms.map(({ id }) => context.identityPoint(id))],
    [...weights, ...terms.map(({ factor }) => factor)],
  );
  return isMasterMultiple(context.curve, sumV, sumW, key.P, key.Q);
}

export function verifyOnce<C extends string>(
  context: Context<C>,
  masterPublicKey: unknown,
  item: Record<string, unknown>,
): boolean {
  const { P } = context.masterPublicKeys.read(masterPublicKey);
  return verifyOne(context, { Q: context.curve.G2.generator, P, encodedP: P.toBytes() }, item);
}

export function createVerifier<C extends string>(
  context: Context<C>,
  masterPublicKey: unknown,
): IbsVerifier {
  const { P } = context.masterPublicKeys.read(masterPublicKey);
  const key = { Q: context.curve.G2.generator.prepare(), P: P.prepare(), encodedP: P.toBytes() };
  return Object.freeze<IbsVerifier>({
    verify: (id, message, signature) => verifyOne(context, key, { id, message, signature }),
    verifyBatch: (items) => verifyBatch(context, key, items),
  });
}
