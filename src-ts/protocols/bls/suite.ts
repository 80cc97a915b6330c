/** What the options settle: groups, tags and encodings. */
import { requireChoice, requireOptions, wrongType } from '../../api/arguments.ts';
import { equalBytes, readMessage } from '../../api/bytes.ts';
import { expandArguments } from '../../api/expand-message.ts';
import type { HashOptions, PairingCurve, Scalar } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { readBareKey } from '../shared/bare.ts';
import { type Field, pointField, scalarField, valueField } from '../shared/key-fields.ts';
import { join } from '../shared/parts.ts';
import { type AnyGroup, type AnyPoint, blsTag, type Sides, sidesOf } from '../shared/sides.ts';

const TAG_ENDINGS = { basic: 'NUL', aug: 'AUG', pop: 'POP' };

export interface Suite extends Sides {
  readonly curve: PairingCurve;
  readonly scheme: keyof typeof TAG_ENDINGS;
  readonly keyField: Field<AnyPoint>;
  readonly signatureField: Field<AnyPoint>;
  encode(point: AnyPoint): Uint8Array<ArrayBuffer>;
  readSecretKey(secretKey: unknown): Scalar;
  /** The bytes that are really signed. Only 'aug' asks for the key. */
  signedBytes(encodedKey: () => Uint8Array, message: Uint8Array): Uint8Array;
  hashMessage(signedBytes: Uint8Array): AnyPoint;
  /** What a proof of possession signs. */
  hashKey(encodedKey: Uint8Array): AnyPoint;
}

export function createSuite(curve: PairingCurve, options: unknown): Suite {
  const fields = requireOptions(options, ['signatures', 'scheme', 'dst', 'hash', 'compressed']);
  const { signatures: given = 'G2', scheme: named = 'pop', hash, compressed = true } = fields;
  const group = requireChoice(given, '`signatures`', ['G1', 'G2']);
  const scheme = requireChoice(named, '`scheme`', ['basic', 'aug', 'pop']);
  if (typeof compressed !== 'boolean') throw wrongType('`compressed`', 'a boolean', compressed);
  if (curve.name !== 'bls12-381' && (fields.dst === undefined || scheme === 'pop')) {
    throw new PairlightError(
      'unsupported-curve',
      `The BLS draft has no tags for ${curve.name}: use bls12-381, or pass the \`dst\` of the ` +
        "system that you must match, and the `scheme` 'basic' or 'aug'.",
    );
  }

  const { dst: tag = blsTag('SIG', group, TAG_ENDINGS[scheme]) } = fields;
  const dst = readMessage(tag, '`dst`').slice();
  const popDst = readMessage(blsTag('POP', group, 'POP'), 'The tag');
  if (equalBytes(dst, popDst)) {
    throw new PairlightError(
      'invalid-argument',
      '`dst` is the tag of proofs of possession, for which signatures could then pass: choose another.',
    );
  }
  const hashing = { dst, hash } as HashOptions;
  expandArguments('', hashing, 1); // Refuses a bad `dst` or `hash` now, and not at first use.

  const sides = sidesOf(curve, group);
  const { keys, signatures } = sides;
  const inForm = (field: Field<AnyPoint>, { byteLength }: AnyGroup): Field<AnyPoint> => ({
    ...field,
    length: compressed ? byteLength : 2 * byteLength,
  });
  return {
    ...sides,
    curve,
    scheme,
    keyField: inForm(pointField(keys), keys),
    signatureField: inForm(valueField(signatures), signatures),
    encode: (point) => point.toBytes({ compressed }),
    readSecretKey: (key) => readBareKey(scalarField(curve.Fr), key, 'The BLS secret key'),
    signedBytes: (encodedKey, message) =>
      scheme === 'aug' ? join([encodedKey(), message]) : message,
    hashMessage: (bytes) => signatures.hash(bytes, hashing),
    hashKey: (encodedKey) => signatures.hash(encodedKey, { ...hashing, dst: popDst }),
  };
}
