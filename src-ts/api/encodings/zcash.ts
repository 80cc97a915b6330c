/** Zcash's format: x or x ‖ y, big-endian with c1 first, and three flags in the top bits. */
import { PairlightError } from '../../errors.ts';
import { equalBytes } from '../bytes.ts';
import { type PointEncoding, swapCoefficients } from './point-encoding.ts';

const COMPRESSED_BIT = 7;
const IDENTITY_BIT = 6;
const LARGER_BIT = 5;

export const zcash: PointEncoding = {
  write({ coordinates, isIdentity, isLarger }, compressed, degree) {
    swapCoefficients(coordinates, 2, degree);
    const bytes = coordinates.slice(0, compressed ? coordinates.length / 2 : undefined);
    coordinates.fill(0);
    bytes[0] |= isIdentity << IDENTITY_BIT;
    if (compressed) bytes[0] |= (1 << COMPRESSED_BIT) | (isLarger << LARGER_BIT);
    return bytes;
  },

  parse(bytes, compressed, degree, role) {
    const badFlags = (cause: string): PairlightError =>
      new PairlightError('invalid-flags', `${role} is not in Zcash's format: ${cause}.`);
    const flags = bytes[0];
    const isLarger = (flags >> LARGER_BIT) & 1;
    bytes[0] &= (1 << LARGER_BIT) - 1;

    if (flags >> COMPRESSED_BIT !== Number(compressed)) {
      throw badFlags(`its compression flag does not fit its length of ${bytes.length} bytes`);
    }
    if ((flags >> IDENTITY_BIT) & 1) {
      if (isLarger || !equalBytes(bytes, new Uint8Array(bytes.length))) {
        throw badFlags('it is flagged as the identity, but has other bits set');
      }
      return { form: 'identity' };
    }
    swapCoefficients(bytes, compressed ? 1 : 2, degree);
    if (compressed) return { form: 'compressed', x: bytes, isLarger };
    if (isLarger) throw badFlags('it is uncompressed, but has the sign flag');
    return { form: 'affine', coordinates: bytes };
  },
};
