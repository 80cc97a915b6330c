/** Identity-based signatures on every curve, made on either engine and checked on both. */
import { ibs } from 'pairlight/ibs';
import { describe, expect, test } from 'vitest';
import { describeCurves, subjects } from '../support/subjects.ts';

const [id, message] = ['alice@example.com', 'Pay Bob 5'];

describeCurves((...onBothEngines) => {
  const schemes = onBothEngines.map(({ curve }) => ibs(curve));

  describe.for(onBothEngines)('signed on $engine', ({ name, curve }) => {
    const scheme = ibs(curve);
    const { masterSecretKey, masterPublicKey } = scheme.setup();
    const key = scheme.extract(masterSecretKey, id);
    const signatures = [scheme.sign(key, message), scheme.signer(key).sign(message)];

    test('both engines extract the same key', () => {
      for (const other of schemes) expect(other.extract(masterSecretKey, id)).toEqual(key);
    });

    test('verifies, and only for its own identity, message and authority', () => {
      for (const other of schemes) {
        const verifier = other.verifier(masterPublicKey);
        for (const signature of signatures) {
          expect(signature).toHaveLength(2 * curve.G1.byteLength);
          expect([
            other.verify(masterPublicKey, id, message, signature),
            verifier.verify(id, message, signature),
          ]).toEqual([true, true]);
          expect([
            verifier.verify('bob@example.com', message, signature),
            verifier.verify(id, 'Pay Bob 50', signature),
            verifier.verify(id, message, signature.with(-1, signature.at(-1) ^ 1)),
            other.verify(other.setup().masterPublicKey, id, message, signature),
          ]).toEqual([false, false, false, false]);
        }
      }
    });

    test('verifies in a batch, which one wrong item spoils', () => {
      const items = signatures.map((signature) => ({ id, message, signature }));
      for (const { verifyBatch } of schemes.map((other) => other.verifier(masterPublicKey))) {
        expect(verifyBatch(items)).toBe(true);
        expect(verifyBatch([...items, { ...items[0], message: 'Pay Bob 50' }])).toBe(false);
      }
    });

    test('its keys are refused on any other curve, by name', () => {
      for (const other of subjects.filter((subject) => subject.name !== name)) {
        expect(() => ibs(other.curve).sign(key, message)).toThrow(
          expect.objectContaining({ code: 'mixed-curves', message: expect.stringContaining(name) }),
        );
      }
    });
  });
});
