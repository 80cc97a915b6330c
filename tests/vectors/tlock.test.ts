import { hexToBytes as bytes } from '@noble/hashes/utils.js';
import { keyWrap } from 'pairlight/ibe';
import { expect, vi } from 'vitest';
import { expectRefusal, hex } from '../protocols/support.ts';
import { describeSubjects } from '../support/subjects.ts';
import { testVectors } from '../support/vectors.ts';

const OPTIONS = {
  'bls-unchained-g1-rfc9380': undefined,
  'pedersen-bls-unchained': { signatures: 'G2' },
  'bls-unchained-on-g1': { dst: 'BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_' },
};

describeSubjects(
  ({ curve }) => {
    testVectors('tlock/ibe.json', (vector) => {
      const { wrap, unwrap } = keyWrap(curve, OPTIONS[vector.scheme]);
      const wrapped = vector.U + vector.V + vector.W;
      const open = () => hex(unwrap(vector.signature, wrapped));
      if (!vector.valid) return expectRefusal(open, 'decryption-failed');

      expect(open()).toBe(vector.message);
      vi.spyOn(crypto, 'getRandomValues').mockImplementation((sigma) =>
        sigma.set(bytes(vector.sigma)),
      );
      expect(hex(wrap(vector.publicKey, bytes(vector.identity), vector.message))).toBe(wrapped);
    });

    testVectors('tlock/age.json', ({ scheme, signature, stanzaBody, fileKey }) => {
      expect(hex(keyWrap(curve, OPTIONS[scheme]).unwrap(signature, stanzaBody))).toBe(fileKey);
    });
  },
  ['bls12-381'],
);
