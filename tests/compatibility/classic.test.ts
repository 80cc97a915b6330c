import { load as loadRsa } from 'pairlight/rsa';
import { expect, test } from 'vitest';
import { anyCurve, describeClassic, hex } from '../ecc/subjects.ts';
import { describeRecordings } from './stored.ts';

describeRecordings(({ json }) => {
  describeClassic(anyCurve, ({ name, engines }) => {
    test.each(engines)('on $engine', (curve) => {
      const { message, secretKey, publicKey, signature, der, ...stored } =
        json('classic.json')[name];
      const point = curve.G1.generator.mul(curve.Fr.fromBytes(stored.scalar));
      for (const encoded of stored.points)
        expect(curve.G1.fromBytes(encoded).equals(point)).toBe(true);
      expect(hex(curve.publicKey(secretKey))).toBe(publicKey);
      expect(hex(curve.sharedSecret(secretKey, stored.theirPublicKey))).toBe(stored.shared);
      expect(Buffer.from(curve.decrypt(secretKey, stored.ciphertext)).toString()).toBe(message);
      if (signature) expect(hex(curve.sign(secretKey, message))).toBe(signature);
      if (signature) expect(curve.verify(publicKey, message, signature)).toBe(true);
      if (der) expect(curve.verify(publicKey, message, der, { format: 'der' })).toBe(true);
    });
  });
}, 'classic.json');

describeRecordings(({ json }) => {
  // With no options, so that a change of a default shows.
  test.each(['wasm', 'js'])('RSA on %s', async (engine) => {
    const { sign, verify, decrypt } = await loadRsa({ engine });
    const { message, secretKey, publicKey, pss, pkcs1, ciphertext } = json('rsa.json');
    expect(verify(publicKey, message, pss)).toBe(true);
    expect(hex(sign(secretKey, message, { padding: 'pkcs1' }))).toBe(pkcs1);
    expect(Buffer.from(decrypt(secretKey, ciphertext)).toString()).toBe(message);
  });
}, 'rsa.json');
