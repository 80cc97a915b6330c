import { requireObject, wrongType } from '../../../api/arguments.ts';
import { load } from '../../../curves/bls12-381.ts';
import { PairlightError } from '../../../errors.ts';
import { mpin } from '../index.ts';
import { invitationDigest } from '../invitation.ts';
import { readPin } from '../pin.ts';
import { readUserId } from '../user-id.ts';
import { type LoginFailureReason, type Peer, readFetch, readUrl, replyText } from '../wire.ts';
import {
  attemptAsUser,
  type Device,
  enrol,
  refusalError,
  type Refused,
  resume,
} from './conversation.ts';
import { indexedDbStorage } from './indexed-db.ts';
import { recordsOf } from './records.ts';
import type { TokenStorage } from './storage.ts';
import type {
  ChangePinResult,
  Enrollment,
  LoginClient,
  LoginClientOptions,
  LoginFailure,
} from './types.ts';

const TIMEOUT_MS = 30_000;

const FAILURES: readonly string[] = [
  'wrong-pin',
  'locked',
  'revoked',
  'not-enrolled',
  'origin-mismatch',
  'server-key-changed',
] satisfies LoginFailureReason[];

/** Before any request, so that a PIN that cannot be right costs no attempt. */
function checkPin(pin: unknown): string {
  readPin(pin).fill(0);
  return pin as string;
}

function readStorage(value: unknown): TokenStorage {
  if (value === undefined) return indexedDbStorage();
  const shape = '{ list, put, delete }';
  const methods = requireObject(value, '`storage`', shape);
  if (['list', 'put', 'delete'].some((name) => typeof methods[name] !== 'function')) {
    throw wrongType('`storage`', `an object ${shape}, such as memoryStorage()`, value);
  }
  return value as TokenStorage;
}

/** A verdict on the login is a result. Any other refusal is thrown. */
function failure(reply: Refused | undefined): LoginFailure {
  if (reply === undefined) return { ok: false, reason: 'not-enrolled' };
  if (!FAILURES.includes(reply.reason)) throw refusalError(reply);
  const { attemptsLeft } = reply;
  const reason = reply.reason as LoginFailureReason;
  return { ok: false, reason, ...(attemptsLeft === undefined ? {} : { attemptsLeft }) };
}

function overtaken(): PairlightError {
  return new PairlightError(
    'enrollment-interrupted',
    'Another tab or device took over this enrolment or PIN change, or it was revoked or timed ' +
      'out: log in, or try again.',
  );
}

async function enroll(device: Device, code: string, pin: string): Promise<Enrollment> {
  const digest = invitationDigest(code);
  const unfinished = (await device.storage.list()).filter(
    ({ unconfirmed }) => unconfirmed?.invitationDigest === digest,
  );
  const outcome = (await resume(device, unfinished, pin)) ?? (await enrol(device, code, pin));
  if (outcome.ok) return { userId: outcome.record.userId, deviceId: outcome.record.deviceId };
  if (outcome.reason === 'wrong-pin') {
    throw new PairlightError(
      'invalid-invitation',
      'This invitation has already enrolled this browser, with another PIN: log in with that one.',
    );
  }
  throw ['revoked', 'not-enrolled'].includes(outcome.reason) ? overtaken() : refusalError(outcome);
}

async function changePin(
  device: Device,
  userId: string,
  oldPin: string,
  newPin: string,
): Promise<ChangePinResult> {
  // If this repeats a change whose last reply was lost, the new PIN is in force already.
  const records = await recordsOf(device.storage, userId);
  const unfinished = records.filter(({ unconfirmed }) => unconfirmed?.isPinChange);
  const resumed = await resume(device, unfinished, newPin);
  if (resumed?.ok) return { ok: true };
  // With no verdict on the new PIN, trying the old one would settle the record the wrong way.
  if (resumed !== undefined && resumed.reason !== 'wrong-pin') return failure(resumed);

  const reply = await attemptAsUser(device, 'change-pin', userId, oldPin);
  if (!reply?.ok) return failure(reply);
  const outcome = await enrol(device, replyText(device.server, reply, 'code'), newPin, userId);
  if (outcome.ok) return { ok: true };
  if (['revoked', 'invalid-invitation'].includes(outcome.reason)) throw overtaken();
  return failure(outcome);
}

/** The client of the login server at `url`. `Data` is what that server's `onLogin` returns. */
export async function createLoginClient<Data = unknown>(
  options: LoginClientOptions,
): Promise<LoginClient<Data>> {
  requireObject(options, 'The options of createLoginClient', '{ url }');
  const page = (globalThis as { location?: Location }).location?.href;
  const server: Peer = {
    name: 'The login server',
    url: readUrl(options.url, '`url`', page),
    fetch: readFetch(options.fetch),
    timeoutMs: TIMEOUT_MS,
    codes: { unreachable: 'network-error', broken: 'server-error' },
  };
  const storage = readStorage(options.storage);
  const device: Device = { server, storage, steps: mpin(options.curve ?? (await load())).client };

  return Object.freeze<LoginClient<Data>>({
    async enroll(input) {
      const { code, pin } = requireObject(input, 'The argument of enroll', '{ code, pin }');
      if (typeof code !== 'string') throw wrongType('`code`', 'a string', code);
      return enroll(device, code, checkPin(pin));
    },

    async login(input) {
      const { userId, pin } = requireObject(input, 'The argument of login', '{ userId, pin }');
      const reply = await attemptAsUser(device, 'login', readUserId(userId), checkPin(pin));
      return reply?.ok ? { ok: true, data: reply.data as Data } : failure(reply);
    },

    async changePin(input) {
      const shape = '{ userId, oldPin, newPin }';
      const { userId, oldPin, newPin } = requireObject(input, 'The argument of changePin', shape);
      return changePin(device, readUserId(userId), checkPin(oldPin), checkPin(newPin));
    },

    async users() {
      return [...new Set((await storage.list()).map(({ userId }) => userId))].sort();
    },

    async forget(userId) {
      const owner = readUserId(userId);
      for (const record of await storage.list()) {
        if (record.userId === owner) await storage.delete(record.deviceId);
      }
    },
  });
}
