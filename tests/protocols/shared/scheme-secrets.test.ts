/**
 * The checks of secrets.test.ts, for the schemes other than IBS and M-Pin. These schemes may use
 * bigints for small public indices.
 */
import { bbs } from 'pairlight/bbs';
import { bls } from 'pairlight/bls';
import { certificateless } from 'pairlight/certificateless';
import { delegation } from 'pairlight/delegation';
import { ecdaa } from 'pairlight/ecdaa';
import { groupSignature } from 'pairlight/group-signature';
import { ibe, keyWrap, keywordSearch } from 'pairlight/ibe';
import { mclFormat } from 'pairlight/interop';
import { signcryption } from 'pairlight/signcryption';
import { threshold } from 'pairlight/threshold';
import { describe, expect, test, vi } from 'vitest';
import {
  recordCertificateless,
  recordEcdaa,
  recordSchemes,
  recordSigncryption,
} from '../../compatibility/record-schemes.ts';
import { curve, filled, spyOnAll, watchedCurve } from '../support.ts';

const made = await recordSchemes(curve, 'id', 'text');
const watched = watchedCurve();
const [encryption, search, group] = [ibe(watched), keywordSearch(watched), groupSignature(watched)];
const [signing, credentials, issue] = [bls(watched), bbs(watched), threshold(watched, 'ibe')];
const { publicShares, shares, partialKeys } = made.threshold.ibe;
const { answer } = delegation(curve);
const [scalar, point] = [curve.Fr.from(1n), curve.G1.generator];

const [sealing, unescrowed, attesting] = [signcryption, certificateless, ecdaa].map((make) =>
  make(watched),
);
const sent = recordSigncryption(curve, 'id', 'text');
const signed = recordCertificateless(curve, 'id', 'text');
const attested = await recordEcdaa(curve, 'id', 'text');
const { moduleKey, credential, nonce } = attested;
const [session, named] = [
  { nonce, platformId: 'id' },
  { nonce, basename: 'id' },
];
const issuer = attesting.checkIssuer(attested.issuerPublicKey);

describe.each(
  Object.entries({
    'bls.keyGen': () => signing.keyGen(),
    'bls.deriveChild': () => signing.deriveChild(made.bls.secretKey, 1),
    'bls.sign': () => signing.sign(made.bls.secretKey, ''),
    'bls.popProve': () => signing.popProve(made.bls.secretKey),
    'bls.split': () => signing.split(made.bls.secretKey, { threshold: 2, count: 3 }),
    'bls.recover': () =>
      bls(watched, { signatures: 'G1' }).recover([{ index: 1, signature: point.toBytes() }]),
    'mclFormat.readG1': () => mclFormat(watched).readG1(mclFormat(curve).writeG1(point)),
    'bbs.keyGen': () => credentials.keyGen(),
    'bbs.sign': () => credentials.sign(made.bbs),
    'bbs.prove': () => credentials.prove(made.bbs),
    encrypt: () => encryption.encrypt(made.ibe.masterPublicKey, 'id', ''),
    decrypt: () => encryption.decrypt(made.ibe.key, made.ibe.ciphertext),
    wrap: () => keyWrap(watched).wrap(made.bls.publicKey, '', filled(16, 1)),
    tag: () => search.tag(made.search.publicKey, ''),
    trapdoor: () => search.trapdoor(made.search.secretKey, ''),
    split: () => issue.split(made.ibe.masterSecretKey, { threshold: 2, count: 3 }),
    extractPartial: () => issue.extractPartial(shares[0], 'id'),
    combine: () => issue.combine(publicShares, 'id', partialKeys),
    'group.setup': () => group.setup(),
    'group.issue': () => group.issue(made.group.issuerKey),
    'group.sign': () => group.sign(made.group.memberKey, ''),
    'group.signer': () => group.signer(made.group.memberKey).sign('', { strategy: 'pairing' }),
    'group.signDelegated': () => group.signDelegated(made.group.memberKey, '', answer),
    delegation: () => delegation(watched).pairing(point, curve.G2.generator, answer),
    'signcryption.setup': () => sealing.setup(),
    'signcryption.extract': () => sealing.extract(sent.masterSecretKey, 'id'),
    'signcryption.verifyKey': () => sealing.verifyKey(sent.masterPublicKey, 'id', sent.key),
    signcrypt: () => sealing.signcrypt(sent.key, 'another', ''),
    unsigncrypt: () => sealing.unsigncrypt(sent.recipientKey, 'id', sent.ciphertext),
    'certificateless.keyPair': () => unescrowed.keyPair(),
    'certificateless.extractPartial': () =>
      unescrowed.extractPartial(signed.masterSecretKey, 'id', signed.publicKey),
    'certificateless.combine': () => unescrowed.combine(signed.secretKey, signed.partialKey),
    'certificateless.sign': () => unescrowed.sign(signed.key, ''),
    'ecdaa.setup': () => attesting.setup(),
    'ecdaa.issue': () => attesting.issue(attested.issuerSecretKey, attested.request, session),
    'ecdaa.join': async () =>
      (await issuer.join(moduleKey, session)).finish(attested.issued.response),
    'ecdaa.sign': () => attesting.sign(moduleKey, credential, '', named),
    'ecdaa.signer': () => attesting.signer(attesting.module(moduleKey), credential).sign('', named),
  }),
)('%s', (_, call) => {
  test('uses no variable-time operation, hex string, or bigint that could be a secret', async () => {
    vi.clearAllMocks();
    const forbidden = [
      ...['mulVartime', 'toAffine', 'toHex'].map((method) => spyOnAll(point, method)),
      ...['toBigInt', 'toHex'].map((method) => spyOnAll(scalar, method)),
      ...[watched.G1.msmVartime, watched.G2.msmVartime],
    ];
    const bigints = [vi.spyOn(globalThis, 'BigInt'), watched.Fr.from];
    await call();
    for (const spy of forbidden) expect(spy).not.toHaveBeenCalled();
    const converted = bigints.flatMap((spy) => spy.mock.calls.flat());
    expect(converted.filter((value) => !(Math.abs(Number(value)) < 256))).toEqual([]);
  });

  test('wipes its randomness, and the scalars that it decoded', async () => {
    vi.clearAllMocks();
    const lent = [vi.spyOn(crypto, 'getRandomValues'), watched.Fr.fromBytes, watched.G1.fromBytes];
    await call();
    const buffers = lent.flatMap((spy) => spy.mock.calls.map(([bytes]) => bytes));
    expect(buffers.length).toBeGreaterThan(0);
    expect(buffers.filter((bytes) => new Uint8Array(bytes.buffer).some(Boolean))).toEqual([]);
  });
});
