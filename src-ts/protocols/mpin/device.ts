import type { G2Point } from '../../api/types.ts';
import { readIdentity } from '../shared/identity.ts';
import type { Context, Device } from './context.ts';

/** Reads the fields of an `MpinDevice`, and validates its public key. */
export function readDevice<C extends string>(
  { publicKeys }: Context<C>,
  fields: Record<string, unknown>,
): Device & { PK: G2Point<C> } {
  const deviceId = readIdentity(fields.deviceId, '`deviceId`');
  const { PK } = publicKeys.read(fields.publicKey, '`publicKey`');
  return { deviceId, PK, encodedPK: PK.toBytes() };
}
