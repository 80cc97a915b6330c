import { requireObject, wrongType } from '../../../api/arguments.ts';
import { PairlightError } from '../../../errors.ts';
import { lazy } from './lazy.ts';
import { migrate, type Row } from './sql-schema.ts';
import type { FailureCounts, PinnedDevice, Slot, Store } from './store.ts';

/** A parameter of a statement. */
export type SqlValue = string | number;

/** What a driver gives back: the rows, or an object that holds them. */
export type SqlRows = readonly object[] | { readonly rows: readonly object[] };

export interface SqlStoreOptions {
  /** Chooses the placeholders: `?` for SQLite, `$1` for PostgreSQL. */
  readonly dialect: 'sqlite' | 'postgres';
  /** Runs and commits one statement. Gives its rows, or an object that has them as `rows`. */
  readonly query: (sql: string, parameters: SqlValue[]) => SqlRows | Promise<SqlRows>;
}

function readCounts(row: Row): FailureCounts {
  return { attempts: Number(row.attempts), failures: Number(row.failures) };
}

function readPinned(row: Row, prefix: '' | 'pending_'): PinnedDevice | undefined {
  const deviceId = row[`${prefix}device_id`] as string | null;
  if (deviceId === null) return undefined;
  return {
    deviceId,
    publicKey: row[`${prefix}public_key`] as string,
    fingerprint: row[`${prefix}fingerprint`] as string,
  };
}

/** Drivers give a BIGINT as a number, a bigint or a string. */
function readSlot(row: Row): Slot {
  const pinned = readPinned(row, '');
  return {
    slotId: row.slot_id as string,
    userId: row.user_id as string,
    revoked: Number(row.revoked) !== 0,
    device: pinned && {
      ...pinned,
      ...readCounts(row),
      enrolledAt: Number(row.enrolled_at),
      lastLoginAt: row.last_login_at === null ? undefined : Number(row.last_login_at),
    },
    pending: readPinned(row, 'pending_'),
  };
}

/** A template tag that runs its statement, with each `${value}` as a bound parameter. */
type Sql = (text: TemplateStringsArray, ...values: SqlValue[]) => Promise<readonly Row[]>;

function connect(options: SqlStoreOptions): Sql {
  const { dialect, query } = requireObject(
    options,
    'The options of sqlStore',
    '{ dialect, query }',
  );
  if (dialect !== 'sqlite' && dialect !== 'postgres') {
    throw new PairlightError('invalid-argument', "`dialect` must be 'sqlite' or 'postgres'.");
  }
  if (typeof query !== 'function') throw wrongType('`query`', 'a function', query);

  async function run(statement: string, values: SqlValue[] = []): Promise<readonly Row[]> {
    let result: unknown;
    try {
      result = await options.query(statement, values);
    } catch (cause) {
      throw new PairlightError(
        'store-unavailable',
        "The database failed a statement: see this error's `cause`.",
        { cause },
      );
    }
    const rows = Array.isArray(result) ? result : (result as { rows?: unknown } | undefined)?.rows;
    if (!Array.isArray(rows)) throw wrongType('The result of `query`', 'rows or { rows }', result);
    return rows as Row[];
  }

  const ready = lazy(() => migrate(run));
  const placeholder = (n: number): string => (dialect === 'sqlite' ? '?' : `$${n}`);
  return async (text, ...values) => {
    await ready();
    const statement = text.reduce((head, tail, n) => head + placeholder(n) + tail);
    return run(statement, values);
  };
}

/**
 * A store in SQLite (3.35 or later) or PostgreSQL, through the app's own driver. It creates its
 * tables on first use.
 *
 * Every condition is on the row that its statement writes. PostgreSQL tests such a condition again
 * after waiting for the row's lock, so its default isolation level is enough.
 */
export function sqlStore(options: SqlStoreOptions): Store {
  const sql = connect(options);

  return {
    async createSlot(slotId, userId, { digest, expiresAt }) {
      await sql`
        INSERT INTO pairlight_slots (slot_id, user_id, invitation_digest, invitation_expires_at)
        VALUES (${slotId}, ${userId}, ${digest}, ${expiresAt})`;
    },

    async findSlot(slotId) {
      const rows = await sql`SELECT * FROM pairlight_slots WHERE slot_id = ${slotId}`;
      return rows.map(readSlot).at(0);
    },

    async findInvitation(digest, now) {
      const rows = await sql`
        SELECT slot_id FROM pairlight_slots
        WHERE invitation_digest = ${digest} AND invitation_expires_at > ${now} AND revoked = 0`;
      return rows.at(0)?.slot_id as string | undefined;
    },

    async listSlots(userId) {
      const rows = await sql`
        SELECT * FROM pairlight_slots WHERE user_id = ${userId} AND device_id IS NOT NULL`;
      return rows.map(readSlot);
    },

    async inviteSuccessor(slotId, deviceId, { digest, expiresAt }) {
      const rows = await sql`
        UPDATE pairlight_slots
        SET invitation_digest = ${digest}, invitation_expires_at = ${expiresAt},
          pending_device_id = NULL, pending_public_key = NULL, pending_fingerprint = NULL
        WHERE slot_id = ${slotId} AND device_id = ${deviceId} AND revoked = 0
        RETURNING slot_id`;
      return rows.length > 0;
    },

    async setPending(digest, { deviceId, publicKey, fingerprint }, now) {
      const rows = await sql`
        UPDATE pairlight_slots
        SET pending_device_id = ${deviceId}, pending_public_key = ${publicKey},
          pending_fingerprint = ${fingerprint}
        WHERE invitation_digest = ${digest} AND invitation_expires_at > ${now} AND revoked = 0
        RETURNING *`;
      return rows.map(readSlot).at(0);
    },

    async confirmPending(slotId, deviceId, now) {
      const rows = await sql`
        UPDATE pairlight_slots
        SET device_id = pending_device_id, public_key = pending_public_key,
          fingerprint = pending_fingerprint,
          attempts = 0, failures = 0, enrolled_at = ${now}, last_login_at = NULL,
          pending_device_id = NULL, pending_public_key = NULL, pending_fingerprint = NULL,
          invitation_digest = NULL, invitation_expires_at = NULL
        WHERE slot_id = ${slotId} AND pending_device_id = ${deviceId}
          AND invitation_expires_at > ${now} AND revoked = 0
        RETURNING slot_id`;
      return rows.length > 0;
    },

    async spendNonce(nonce, keepUntil) {
      const rows = await sql`
        INSERT INTO pairlight_spent_nonces (nonce, keep_until) VALUES (${nonce}, ${keepUntil})
        ON CONFLICT DO NOTHING
        RETURNING nonce`;
      return rows.length > 0;
    },

    async takeAttempt(slotId, deviceId, { maxAttempts, maxFailures }) {
      const rows = await sql`
        UPDATE pairlight_slots SET attempts = attempts + 1, failures = failures + 1
        WHERE slot_id = ${slotId} AND device_id = ${deviceId} AND revoked = 0
          AND attempts < ${maxAttempts} AND failures < ${maxFailures}
        RETURNING attempts, failures`;
      return rows.map(readCounts).at(0);
    },

    async recordSuccess(slotId, deviceId, now) {
      const rows = await sql`
        UPDATE pairlight_slots SET attempts = 0, failures = failures - 1, last_login_at = ${now}
        WHERE slot_id = ${slotId} AND device_id = ${deviceId} AND revoked = 0
        RETURNING slot_id`;
      return rows.length > 0;
    },

    async revokeSlot(slotId) {
      const rows = await sql`
        UPDATE pairlight_slots SET revoked = 1 WHERE slot_id = ${slotId} AND revoked = 0
        RETURNING slot_id`;
      return rows.length > 0;
    },

    async revokeUser(userId) {
      await sql`UPDATE pairlight_slots SET revoked = 1 WHERE user_id = ${userId}`;
    },

    async clearExpired(now) {
      await sql`DELETE FROM pairlight_spent_nonces WHERE keep_until <= ${now}`;
      await sql`
        DELETE FROM pairlight_slots WHERE device_id IS NULL AND invitation_expires_at <= ${now}`;
      await sql`
        UPDATE pairlight_slots
        SET pending_device_id = NULL, pending_public_key = NULL, pending_fingerprint = NULL,
          invitation_digest = NULL, invitation_expires_at = NULL
        WHERE device_id IS NOT NULL AND invitation_expires_at <= ${now}`;
    },
  };
}
