/** header ‖ a wrapped key ‖ the message under ChaCha20-Poly1305. */
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { wrongType } from '../../api/arguments.ts';
import { equalBytes, isBytes, readMessage, wipeAfter } from '../../api/bytes.ts';
import { hexToBytes } from '../../api/hex.ts';
import { randomBytes } from '../../api/random.ts';
import type { AnyPairingCurve } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { CURVE_NAMES, readAnyCurve } from '../shared/curve.ts';
import { createHashes } from '../shared/hashes.ts';
import { authorityOf, createIdentityKeys } from '../shared/identity-keys.ts';
import { readIdentity } from '../shared/identity.ts';
import { checkHeader, framedKind, HEADER_BYTES, headerOf } from '../shared/key-format.ts';
import type { Part } from '../shared/parts.ts';
import { sidesOf } from '../shared/sides.ts';
import type { Ibe } from './types.ts';
import { decryptionFailed, MAX_KEY_BYTES, unwrap, wrap } from './wrap.ts';

const KIND = 'IBE ciphertext';
const ROLE = 'The ciphertext';
const TAG_BYTES = 16;
/** Zeros: each key encrypts one message. */
const NONCE = new Uint8Array(12);
/** The magic and the kind. */
const KIND_BYTES = 3;

/** Of any length, and not copied. */
function readCiphertext(value: unknown): Uint8Array {
  if (typeof value === 'string') return hexToBytes(value, ROLE);
  if (!isBytes(value)) throw wrongType(ROLE, 'a Uint8Array or a hex string', value);
  return readMessage(value, ROLE);
}

/** `make` allocates as much as the message is long. */
function allocating<T>(make: () => T): T {
  try {
    return make();
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new PairlightError(
      'out-of-memory',
      'There is no memory for a second copy of the message: encrypt it in parts.',
      { cause },
    );
  }
}

/** Refuses by name a key, and a ciphertext that may be of another curve or a later version. */
function checkCiphertext(ciphertext: Uint8Array, curve: string): void {
  const start = headerOf(curve, KIND).subarray(0, KIND_BYTES);
  const [curveId = 0, version = 0] = ciphertext.subarray(KIND_BYTES, HEADER_BYTES);
  const isCiphertext =
    equalBytes(start, ciphertext.subarray(0, KIND_BYTES)) &&
    curveId >= 1 &&
    curveId <= CURVE_NAMES.length &&
    version >= 1;
  if (!isCiphertext && framedKind(ciphertext) === undefined) throw decryptionFailed();
  checkHeader(ciphertext, KIND, curve, ROLE);
}

/** Boneh-Franklin encryption on a loaded curve. */
export function ibe<C extends string>(anyCurve: AnyPairingCurve<C>): Ibe {
  const curve = readAnyCurve(anyCurve, 'ibe');
  const keys = createIdentityKeys(curve, 'IBE');
  const hashes = createHashes(curve, 'ibe');
  const sides = sidesOf(curve, 'G1');
  const header = headerOf(curve.name, KIND);
  const prefixBytes = HEADER_BYTES + curve.G2.byteLength + 2 * MAX_KEY_BYTES;

  /** Its key depends on the recipient, and on every byte before the message. */
  function withCipher<T>(
    inputs: readonly Part[],
    use: (cipher: ReturnType<typeof chacha20poly1305>) => T,
  ): T {
    return wipeAfter(hashes.digest('cipher-key', inputs), (key) =>
      use(chacha20poly1305(key, NONCE)),
    );
  }

  return Object.freeze<Ibe>({
    ...authorityOf(keys),

    encrypt(masterPublicKey, identity, message) {
      const { P } = keys.masterPublicKeys.read(masterPublicKey);
      const id = readIdentity(identity, 'The identity');
      const plaintext = readMessage(message, 'The plaintext');
      const encodedP = P.toBytes();
      const ciphertext = allocating(
        () => new Uint8Array(prefixBytes + plaintext.length + TAG_BYTES),
      );

      // With the plaintext in the seed, a generator that repeats itself repeats no keystream.
      const [key, sigma] = wipeAfter(randomBytes(MAX_KEY_BYTES), (fresh) =>
        wipeAfter(hashes.digest('seed', [fresh, encodedP, id, plaintext]), (seed) =>
          ['key', 'sigma'].map((purpose) => hashes.digest(purpose, [seed])),
        ),
      );
      try {
        ciphertext.set(header);
        ciphertext.set(
          wrap(curve, sides, { P, A: keys.identityPoint(id), key, sigma }),
          HEADER_BYTES,
        );
        withCipher([key, encodedP, id, ciphertext.subarray(0, prefixBytes)], (cipher) =>
          ciphertext.set(
            allocating(() => cipher.encrypt(plaintext)),
            prefixBytes,
          ),
        );
        return ciphertext;
      } finally {
        key.fill(0);
        sigma.fill(0);
      }
    },

    decrypt(userKey, encoded) {
      const ciphertext = readCiphertext(encoded);
      checkCiphertext(ciphertext, curve.name);
      const { D, encodedP, id } = keys.userKeys.read(userKey);
      if (ciphertext.length < prefixBytes + TAG_BYTES) throw decryptionFailed();

      const prefix = ciphertext.subarray(0, prefixBytes);
      const plaintext = allocating(
        () => new Uint8Array(ciphertext.length - prefixBytes - TAG_BYTES),
      );
      wipeAfter(unwrap(curve, sides, D, prefix.subarray(HEADER_BYTES)), (key) =>
        withCipher([key, encodedP, id, prefix], (cipher) => {
          try {
            cipher.decrypt(ciphertext.subarray(prefixBytes), plaintext);
          } catch {
            throw decryptionFailed();
          }
        }),
      );
      return plaintext;
    },
  });
}
