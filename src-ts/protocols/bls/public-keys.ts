/**
 * Reads a BLS public key in any form that verification accepts: bytes, a point, or a prepared key.
 */
import { equalBytes, isEncoded, readEncoded } from '../../api/bytes.ts';
import { publicObject } from '../../api/surplus.ts';
import type { G2Point, PreparedG2 } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { unlessMalformed } from '../shared/malformed.ts';
import type { AnyPoint } from '../shared/sides.ts';
import type { Suite } from './suite.ts';
import type { PreparedBlsKey } from './types.ts';

const ROLE = 'The BLS public key';
const PREPARED = 'prepared BLS public key';

/**
 * Error codes that mean a programming mistake, and are rethrown. Any other means an invalid key.
 */
const CALLER_MISTAKES = ['invalid-type', 'wrong-key-kind', 'mixed-groups', 'mixed-curves'] as const;

export interface PublicKey {
  readonly point: AnyPoint;
  /** The operand to pass to a pairing: `point`, or its precomputed Miller loop lines. */
  readonly paired: AnyPoint | PreparedG2;
  readonly encoded: () => Uint8Array;
}

export interface PublicKeys {
  /** Returns undefined for an invalid key. Throws if `value` is not a BLS public key at all. */
  read(value: unknown, role?: string): PublicKey | undefined;
  /** As `read`, for a key that will be used many times: it also prepares the key's pairing. */
  readPrepared(value: unknown): PublicKey | undefined;
  prepare(value: unknown): PreparedBlsKey;
  /** Adds keys. Throws for an invalid key, and if there are none or they sum to the identity. */
  sum(values: readonly unknown[]): AnyPoint;
  /** Whether `value` is `key`, in any form. All invalid keys count as the same key, undefined. */
  isSame(key: PublicKey | undefined, value: unknown): boolean;
}

/** Precomputes the Miller loop lines of a G2 point. A G1 point has nothing to precompute. */
export const preparedIfG2 = (point: AnyPoint): AnyPoint | PreparedG2 =>
  point.group === 'G2' ? (point as G2Point).prepare() : point;

export function createPublicKeys(suite: Suite): PublicKeys {
  /** The key behind each handle that `prepare` has returned. */
  const prepared = new WeakMap<object, PublicKey>();

  function readKey(value: unknown, role: string): PublicKey {
    let encoded = isEncoded(value) ? readEncoded(value, role) : undefined;
    const point = suite.readPublicKey(encoded ?? value, role);
    // A key given as a point is encoded only on demand, since that costs an inversion.
    return { point, paired: point, encoded: () => (encoded ??= suite.encode(point)) };
  }

  const withPairingPrepared = (key: PublicKey): PublicKey => ({
    ...key,
    paired: preparedIfG2(key.point),
  });

  function read(value: unknown, role = ROLE): PublicKey | undefined {
    if (Reflect.get(Object(value) as object, 'kind') !== PREPARED) {
      return unlessMalformed(() => readKey(value, role), CALLER_MISTAKES);
    }
    const key = prepared.get(value as object);
    if (key) return key;
    throw new PairlightError(
      'invalid-key',
      `${role} was prepared by another bls object, or cloned: prepare its bytes again here.`,
    );
  }

  return {
    read,
    readPrepared(value) {
      const key = read(value);
      return key && (prepared.has(value as object) ? key : withPairingPrepared(key));
    },
    isSame(key, value) {
      if (!key) return unlessMalformed(() => read(value)) === undefined;
      // A key has one encoding, so bytes can be compared without the cost of decoding them.
      const encoded = unlessMalformed(() =>
        isEncoded(value) ? readEncoded(value, ROLE) : read(value)?.encoded(),
      );
      return !!encoded && equalBytes(encoded, key.encoded());
    },
    sum(values) {
      if (values.length === 0) {
        throw new PairlightError('invalid-length', 'There are no public keys to aggregate.');
      }
      const total = values.reduce<AnyPoint>((sum, value, i) => {
        const role = `${ROLE} at index ${i}`;
        // For an invalid key, `readKey` throws the error that says why.
        return sum.add((read(value, role) ?? readKey(value, role)).point);
      }, suite.keys.identity);
      if (!total.isIdentity()) return total;
      const message = 'The public keys sum to the identity, for which anyone can sign.';
      throw new PairlightError('invalid-key', message);
    },
    prepare(value) {
      if (prepared.has(value as object)) return value as PreparedBlsKey;
      const key = readKey(value, ROLE);
      const handle = publicObject<PreparedBlsKey>({
        kind: PREPARED,
        toBytes: () => key.encoded().slice(),
      });
      prepared.set(handle, withPairingPrepared(key));
      return handle;
    },
  };
}
