/** Public keys as verifiers take them: bytes to decode and check, or prepared once. */
import type { G2Point, PreparedG2 } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { readBareKey, readBarePublicKey } from '../shared/bare.ts';
import type { Field } from '../shared/key-fields.ts';
import type { AnyPoint } from '../shared/sides.ts';
import type { Suite } from './suite.ts';
import type { PreparedBlsKey } from './types.ts';

const PREPARED = 'prepared BLS public key';

export interface PublicKey {
  readonly point: AnyPoint;
  /** What stands for it in a pairing. */
  readonly paired: AnyPoint | PreparedG2;
  readonly encoded: Uint8Array;
}

export interface PublicKeys {
  /** Undefined for an invalid key. Throws for what is no BLS key at all. */
  read(value: unknown, role?: string): PublicKey | undefined;
  prepare(value: unknown): PreparedBlsKey;
}

/** Lines can be prepared in G2 alone. */
export const preparedIfG2 = (point: AnyPoint): AnyPoint | PreparedG2 =>
  point.group === 'G2' ? (point as G2Point).prepare() : point;

export function createPublicKeys({ keyField }: Suite): PublicKeys {
  const prepared = new WeakMap<object, PublicKey>();
  const field: Field<PublicKey> = {
    length: keyField.length,
    read(bytes, role) {
      const point = keyField.read(bytes, role);
      return { point, paired: point, encoded: bytes.slice() };
    },
  };

  return {
    read(value, role = 'The BLS public key') {
      if (Reflect.get(Object(value) as object, 'kind') !== PREPARED) {
        return readBarePublicKey(field, value, role);
      }
      const key = prepared.get(value as object);
      if (key) return key;
      throw new PairlightError(
        'invalid-key',
        `${role} was prepared by another bls object, or cloned: prepare its bytes with this one.`,
      );
    },
    prepare(value) {
      if (prepared.has(value as object)) return value as PreparedBlsKey;
      const key = readBareKey(field, value, 'The BLS public key');
      const handle = Object.freeze<PreparedBlsKey>({
        kind: PREPARED,
        toBytes: () => key.encoded.slice(),
      });
      prepared.set(handle, { ...key, paired: preparedIfG2(key.point) });
      return handle;
    },
  };
}
