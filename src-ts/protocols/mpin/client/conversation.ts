/** The client's side of each exchange with the server. */
import { wipeAfter } from '../../../api/bytes.ts';
import { bytesToHex, hexToBytes } from '../../../api/hex.ts';
import { PairlightError } from '../../../errors.ts';
import { invitationDigest } from '../invitation.ts';
import type { MpinClientSteps } from '../types.ts';
import { exchange, type Peer, type Reply, replyText } from '../wire.ts';
import { addRecord, recordsOf, settle } from './records.ts';
import type { TokenRecord, TokenStorage } from './storage.ts';

export interface Device {
  readonly server: Peer;
  readonly storage: TokenStorage;
  readonly steps: MpinClientSteps;
}

export type Refused = Reply & { readonly ok: false };
export type Outcome = Refused | { readonly ok: true; readonly record: TokenRecord };

type ProofStep = 'confirm' | 'login' | 'change-pin';

/** Once the server says one of these of a device, that device can never work again. */
const DEAD = ['revoked', 'not-enrolled'];

/** The query is left out: it may change from one visit to the next. */
const urlOf = ({ url }: Peer): string => url.origin + url.pathname;

/** A verdict either way shows that the server has confirmed the device. */
async function settleOnVerdict(
  { storage, server }: Device,
  record: TokenRecord,
  reply: Reply,
  dead?: ReadonlySet<string>,
): Promise<void> {
  if (reply.ok || reply.reason === 'wrong-pin') await settle(storage, urlOf(server), record, dead);
}

export function refusalError({ status, reason, message }: Refused): PairlightError {
  const isOwnCode = reason === 'invalid-invitation' || reason === 'origin-mismatch';
  const general = status >= 500 ? 'server-error' : 'request-refused';
  return new PairlightError(isOwnCode ? reason : general, `The login server refused. ${message}`);
}

function sendProof(
  { server, steps }: Device,
  step: ProofStep,
  { deviceId, token }: TokenRecord,
  pin: string,
  nonce: string,
): Promise<Reply> {
  const { origin } = server.url;
  const proof = bytesToHex(steps.prove({ token, pin, origin, nonce }));
  return exchange(server, { step, deviceId, origin, nonce, proof });
}

/** A counted attempt. A device that cannot log in is refused at the challenge, which is free. */
export async function attempt(
  device: Device,
  step: ProofStep,
  record: TokenRecord,
  pin: string,
): Promise<Reply> {
  const { server } = device;
  const challenge = await exchange(server, { step: 'challenge', deviceId: record.deviceId });
  if (!challenge.ok) return challenge;
  return sendProof(device, step, record, pin, replyText(server, challenge, 'nonce'));
}

/**
 * An attempt with the user's newest token that the server knows. There are several only after a
 * lost connection, or while another tab is at work. Undefined if the user has none.
 */
export async function attemptAsUser(
  device: Device,
  step: ProofStep,
  userId: string,
  pin: string,
): Promise<Reply | undefined> {
  const dead = new Set<string>();
  const pending = new Set<string>();
  let revocation: Reply | undefined;
  for (;;) {
    const records = await recordsOf(device.storage, userId);
    const record = records.find(({ deviceId }) => !dead.has(deviceId) && !pending.has(deviceId));
    if (record === undefined) return revocation;

    const reply = await attempt(device, step, record, pin);
    await settleOnVerdict(device, record, reply, dead);
    if (reply.ok || ![...DEAD, 'pending'].includes(reply.reason)) return reply;

    if (reply.reason === 'pending') {
      pending.add(record.deviceId);
    } else {
      dead.add(record.deviceId);
      pending.clear(); // One of them may be what has just replaced it.
      if (reply.reason === 'revoked') revocation = reply;
    }
  }
}

/** Gets shares, and stores the token that they make. The device's secret key ends here. */
async function obtainToken(
  { server, storage, steps }: Device,
  code: string,
  pin: string,
  changingUser: string | undefined,
): Promise<Refused | { ok: true; record: TokenRecord; nonce: string }> {
  const isPinChange = changingUser !== undefined;
  const unconfirmed = { invitationDigest: invitationDigest(code), isPinChange };
  const { secretKey, publicKey } = steps.keyPair();
  try {
    const request = { code, origin: server.url.origin, publicKey: bytesToHex(publicKey) };
    const reply = await exchange(server, { step: 'enroll', ...request });
    if (!reply.ok) return reply;
    const [userId, deviceId, nonce] = ['userId', 'deviceId', 'nonce'].map((field) =>
      replyText(server, reply, field),
    );
    const shares = reply.shares as string[];
    const enrolment = { deviceId: hexToBytes(deviceId, '`deviceId`'), secretKey, shares, pin };
    const token = wipeAfter(steps.token(enrolment), bytesToHex);
    const record = await addRecord(storage, {
      deviceId,
      // Filed under any other name, the token would be lost while it revokes the old one.
      userId: changingUser ?? userId,
      url: urlOf(server),
      token,
      unconfirmed,
    });
    return { ok: true, record, nonce };
  } finally {
    secretKey.fill(0);
  }
}

/** `changingUser` is the user whose PIN change this is, if it is one. */
export async function enrol(
  device: Device,
  code: string,
  pin: string,
  changingUser?: string,
): Promise<Outcome> {
  const obtained = await obtainToken(device, code, pin, changingUser);
  if (!obtained.ok) return obtained;
  const { record, nonce } = obtained;
  const reply = await sendProof(device, 'confirm', record, pin, nonce);
  if (reply.ok) {
    await settle(device.storage, urlOf(device.server), record);
    return { ok: true, record };
  }
  // After any other refusal the token is kept: a proxy may have delivered the proof twice.
  if ([...DEAD, 'invalid-invitation', 'wrong-pin'].includes(reply.reason)) {
    await device.storage.delete(record.deviceId);
  }
  if (reply.reason === 'wrong-pin') {
    throw new PairlightError(
      'invalid-shares',
      "The shares do not fit the server's key: an authority's secret has changed since the " +
        'server started. Restore it, and try again.',
    );
  }
  return reply;
}

/**
 * Finishes an enrolment that the server confirmed though its reply was lost, if one of `records`
 * is such. The attempt shows whether `pin` is the one that was set. Any verdict settles the record,
 * so this is a device's first attempt or none, and a wrong guess leaves it the rest.
 */
export async function resume(
  device: Device,
  records: readonly TokenRecord[],
  pin: string,
): Promise<Outcome | undefined> {
  for (const record of records) {
    const reply = await attempt(device, 'confirm', record, pin);
    await settleOnVerdict(device, record, reply);
    if (reply.ok) return { ok: true, record };
    if (![...DEAD, 'pending'].includes(reply.reason)) return reply;
  }
  return undefined;
}
