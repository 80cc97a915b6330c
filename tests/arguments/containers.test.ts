/**
 * Every argument that takes bytes accepts them in any container. A detached or shrunken buffer is
 * refused, never read as empty.
 */
import { runInNewContext } from 'node:vm';
import { PairlightError } from 'pairlight';
import { describe, expect, test } from 'vitest';
import { calls } from './calls.ts';
import { outcomeOf, variations } from './variations.ts';

const READABLE = [
  (bytes) => Uint8Array.from(bytes).buffer,
  (bytes) => new DataView(Uint8Array.from([9, ...bytes, 9]).buffer, 1, bytes.length),
  (bytes) => runInNewContext('Uint8Array.from(bytes).buffer', { bytes }),
];

/** Wraps a new buffer with `view`, and then lets `lose` detach or shrink the buffer. */
function lost(view, lose) {
  const buffer = new ArrayBuffer(8, { maxByteLength: 8 });
  const value = view(buffer);
  lose(buffer);
  return value;
}
const detach = (buffer) => structuredClone(buffer, { transfer: [buffer] });
const shrink = (buffer) => buffer.resize(4);

const UNREADABLE = [
  lost((buffer) => buffer, detach),
  lost((buffer) => new Uint8Array(buffer), detach),
  lost((buffer) => new DataView(buffer), detach),
  lost((buffer) => new Uint8Array(buffer, 0, 8), shrink),
  lost((buffer) => new DataView(buffer, 0, 8), shrink),
  Object.create(ArrayBuffer.prototype),
];

const withBytesAs = ({ args }, change) =>
  variations(args, (part) => (part instanceof Uint8Array ? change(part) : []));

const takesBytes = (call) => withBytesAs(call, (bytes) => [bytes]).length > 0;

describe.each(calls.filter(takesBytes).map((call) => [call.title, call]))('%s', (_, call) => {
  test('takes an ArrayBuffer or a DataView', async () => {
    const [first, second] = [await outcomeOf(call, call.args), await outcomeOf(call, call.args)];
    const isRepeatable = JSON.stringify(first) === JSON.stringify(second);
    expect(first.error).toBeUndefined();
    expect(first.value).not.toBe(false);

    for (const [path, args] of withBytesAs(call, (bytes) => READABLE.map((as) => as(bytes)))) {
      const outcome = await outcomeOf(call, args);
      expect(outcome.error, path).toBeUndefined();
      if (isRepeatable) expect(JSON.stringify(outcome), path).toBe(JSON.stringify(first));
    }
  });

  test('refuses bytes that cannot be read', async () => {
    for (const [path, args] of withBytesAs(call, () => UNREADABLE)) {
      const { value, error } = await outcomeOf(call, args);
      if (error === undefined && call.title === 'bls.verifier') {
        // The key is invalid, so its verifier refuses the signature that the real key accepts.
        const signed = calls.find(({ title }) => title === 'bls verifier.verify').args;
        expect(value.verify(...signed), path).toBe(false);
      } else if (error === undefined) {
        // A verifier returns false for a malformed signature or public key, rather than throwing.
        expect([false, undefined], path).toContain(value);
      } else {
        expect(error, path).toBeInstanceOf(PairlightError);
        expect(error.message, path).toContain('is detached or out of bounds');
      }
    }
  });
});

test('a signature of nothing does not pass for a message that was lost', () => {
  const { owner: scheme, args } = calls.find(({ title }) => title === 'bls.sign');
  const [publicKey, signature] = [scheme.publicKey(args[0]), scheme.sign(args[0], '')];
  expect(scheme.verify(publicKey, new ArrayBuffer(0), signature)).toBe(true);
  for (const message of UNREADABLE) {
    expect(() => scheme.verify(publicKey, message, signature)).toThrow(/detached or out of bounds/);
  }
});
