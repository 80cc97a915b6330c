/**
 * Runs the schemes from one copy of the package on a curve from another copy, as happens when two
 * versions are installed.
 */
import { PairlightError } from 'pairlight';
import { bbs } from 'pairlight/bbs';
import { bls } from 'pairlight/bls';
import { certificateless } from 'pairlight/certificateless';
import { delegation } from 'pairlight/delegation';
import { ecdaa } from 'pairlight/ecdaa';
import { groth16 } from 'pairlight/groth16';
import { loadProver } from 'pairlight/groth16/prover';
import { groupSignature } from 'pairlight/group-signature';
import { ibe } from 'pairlight/ibe';
import { ibs } from 'pairlight/ibs';
import { mpin } from 'pairlight/mpin';
import { miracl } from 'pairlight/mpin/miracl';
import { signcryption } from 'pairlight/signcryption';
import { expect, test, vi } from 'vitest';
import {
  recordCertificateless,
  recordEcdaa,
  recordSigncryption,
} from '../../compatibility/record-schemes.ts';
import { toyCircuit } from '../../groth16/fixture.ts';
import * as miraclFixture from '../../miracl/support.ts';
import { alice, attempt } from '../mpin/fixture.ts';
import { BAD_G1, curve as ownCurve, filled } from '../support.ts';
import { expectRefusal } from '../../support/refusal.ts';

const circuit = await toyCircuit('bls12-381');

vi.resetModules();
const other = await import('pairlight');
const curve = await (await import('pairlight/bls12-381')).load();
const bn254cx = await (await import('pairlight/bn254cx')).load();

/** Bytes of the right length, which the curve's own decoder refuses. */
const junk = (length) => filled(length, 0xff);

test("the copies are two, and each knows the other's errors and nothing else", () => {
  expect(other.PairlightError).not.toBe(PairlightError);
  const foreign = new other.PairlightError('invalid-key', '');
  expect(foreign).toBeInstanceOf(PairlightError);
  for (const value of [null, 'PairlightError', new Error(), { ...foreign }]) {
    expect(value).not.toBeInstanceOf(PairlightError);
  }
  class Narrower extends PairlightError {}
  expect(foreign).not.toBeInstanceOf(Narrower);
  expect(new Narrower('invalid-key', '')).toBeInstanceOf(Narrower);
});

test('each verifier gives false for a malformed signature or key', () => {
  const [named, short, listed, group] = [ibs, bls, bbs, groupSignature].map((make) => make(curve));
  const key = short.keyGen();
  const publicKey = listed.publicKey(key);
  const disclosure = { disclosedIndexes: [], disclosedMessages: [] };
  expect([
    named.verify(named.setup().masterPublicKey, 'a', 'm', junk(96)),
    short.verify(short.publicKey(key), 'm', junk(96)),
    short.keyValidate(BAD_G1['not-in-subgroup']),
    listed.verify({ publicKey, messages: [], signature: junk(80) }),
    listed.verifyProof({ publicKey, ...disclosure, proof: junk(272) }),
    group.verify(group.setup().groupPublicKey, 'm', junk(336)),
    mpin(curve).server.verify({ ...attempt(alice, alice.pin), proof: junk(96) }),
  ]).toEqual(Array(7).fill(false));
});

test('right input works, with the values of either copy', async () => {
  const scheme = bls(curve);
  const secretKey = ownCurve.Fr.random();
  const publicKey = curve.G1.fromBytes(scheme.publicKey(secretKey));
  expect(scheme.verify(publicKey, 'm', scheme.sign(secretKey, 'm'))).toBe(true);

  const [{ pairing, answer }, P, Q] = [delegation(curve), curve.G1.generator, curve.G2.generator];
  expect((await pairing(P, Q, answer)).equals(curve.pairing(P, Q))).toBe(true);
  await expect(pairing(P, Q, () => junk(576))).rejects.toMatchObject({ code: 'delegation-failed' });

  // MIRACL's hash to the curve tries candidates until one decodes, so it must recognise the other
  // copy's errors.
  for (const name of ['a', 'b', 'c', 'd']) {
    expect(miracl(bn254cx).verify(miraclFixture.attemptOf(miraclFixture.enrol(name)))).toBe(true);
  }
});

test('a spoilt ciphertext gives the one error of decryption', () => {
  const scheme = ibe(curve);
  const { masterSecretKey, masterPublicKey } = scheme.setup();
  const spoilt = scheme.encrypt(masterPublicKey, 'a', 'm').fill(0xff, 5, 101);
  const key = scheme.extract(masterSecretKey, 'a');
  expectRefusal(() => scheme.decrypt(key, spoilt), 'decryption-failed');
});

test('signcryption, certificateless signatures and ECDAA work, and refuse junk', async () => {
  const sent = recordSigncryption(curve, 'a', 'm');
  const signed = recordCertificateless(curve, 'a', 'm');
  const { issuerPublicKey, unlinkable, nonce } = await recordEcdaa(curve, 'a', 'm');
  const { unsigncrypt, verifyEvidence } = signcryption(curve);
  const verdicts = (change) => [
    verifyEvidence(sent.masterPublicKey, 'a', sent.recipientId, 'm', change(sent.evidence)),
    certificateless(curve).verify(
      signed.masterPublicKey,
      'a',
      signed.publicKey,
      'm',
      change(signed.signature),
    ),
    ecdaa(curve).verify(issuerPublicKey, 'm', change(unlinkable), { nonce }),
  ];
  expect(verdicts((bytes) => bytes)).toEqual([true, true, true]);
  expect(verdicts(({ length }) => junk(length))).toEqual([false, false, false]);
  const spoilt = sent.ciphertext.fill(0xff, 5, 101);
  expectRefusal(() => unsigncrypt(sent.recipientKey, 'a', spoilt), 'decryption-failed');
});

test('Groth16 proves and verifies, and gives false for a point off the curve', async () => {
  const { proof, publicSignals } = await (
    await loadProver(curve, circuit.zkey)
  ).proveVartime(circuit.wtns);
  const { verify } = groth16(curve).verifier(circuit.key);
  expect(verify(publicSignals, proof)).toBe(true);
  expect(verify(publicSignals, { ...proof, pi_a: ['1', '1', '1'] })).toBe(false);
});
