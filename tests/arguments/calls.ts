/**
 * One valid call of every public function that takes keys or bytes. The suites in this folder vary
 * each call's arguments. A call passes every parameter and every option that its function has.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bbs } from 'pairlight/bbs';
import { bls } from 'pairlight/bls';
import { certificateless } from 'pairlight/certificateless';
import { delegation } from 'pairlight/delegation';
import { load as loadEd25519 } from 'pairlight/ecc/ed25519';
import { load as loadP256 } from 'pairlight/ecc/p256';
import { load as loadX25519 } from 'pairlight/ecc/x25519';
import { ecdaa } from 'pairlight/ecdaa';
import { loadPrecompiles } from 'pairlight/evm';
import { groth16 } from 'pairlight/groth16';
import { groupSignature } from 'pairlight/group-signature';
import { ibe, keyWrap, keywordSearch } from 'pairlight/ibe';
import { ibs } from 'pairlight/ibs';
import { mclFormat } from 'pairlight/interop';
import { kzgVerifier } from 'pairlight/kzg';
import { signcryption } from 'pairlight/signcryption';
import { threshold } from 'pairlight/threshold';
import {
  recordCertificateless,
  recordEcdaa,
  recordSigncryption,
} from '../compatibility/record-schemes.ts';
import * as daaFixture from '../daa/fixture.ts';
import { toyCircuit } from '../groth16/fixture.ts';
import * as miracl from '../miracl/support.ts';
import * as mpin from '../protocols/mpin/fixture.ts';
import { curve, filled } from '../protocols/support.ts';
import { rsa, usual } from '../rsa/support.ts';

const text = (words) => new TextEncoder().encode(words);
const [message, id, label] = ['a message', 'alice', 'a label'].map(text);
const jobOptions = { signal: new AbortController().signal, onProgress() {} };
const pick = (object, ...names) => Object.fromEntries(names.map((name) => [name, object[name]]));

/** Each row is `{ title, owner, name, args }`. */
export const calls = [];

/** The titles of the functions that have no row in `calls`. */
export const omitted = [];

function add(title, owner, argsByName) {
  for (const [name, args] of Object.entries(argsByName)) {
    calls.push({ title: `${title}.${name}`, owner, name, args });
  }
  for (const [name, member] of Object.entries(owner)) {
    if (typeof member === 'function' && !(name in argsByName)) omitted.push(`${title}.${name}`);
  }
}

{
  const { Fr, G1, G2, GT, pairing } = curve;
  const [k, P, Q] = [Fr.random(), G1.generator, G2.generator];
  const [f, hashing] = [pairing(P, Q), [message, { dst: label, hash: sha256 }]];
  const pairs = [[[G1.identity, Q]]];
  add('curve', curve, {
    pairing: [P, Q],
    pairingProduct: pairs,
    pairingCheck: pairs,
    millerLoop: pairs,
  });
  add('Fr', Fr, {
    from: [5n],
    fromCanonical: [5n],
    random: [],
    hash: hashing,
    fromBytes: [k.toBytes(), { endian: 'big' }],
  });
  add('G1', G1, {
    fromBytes: [P.toBytes()],
    fromAffine: [P.toAffine()],
    mapFromField: [5n],
    hash: hashing,
    hashNonUniform: hashing,
    msm: [[P], [k]],
    msmVartime: [[P], [k]],
  });
  add('GT', GT, { fromBytes: [f.toBytes()], multiPow: [[f], [k]] });
  add('scalar', k, { add: [k], mul: [k], equals: [k], toBytes: [{ compressed: true }] });
  add('point', Q, { add: [Q], mul: [k], equals: [Q], toHex: [{ compressed: false }] });
  add('element', f, { mul: [f], pow: [k], toBytes: [{ compressed: true }] });
  add('table', P.precompute(), { mul: [k] });

  const { answer } = delegation(curve);
  let request;
  await delegation(curve).pairing(P, Q, (bytes) => answer((request = bytes)));
  add('delegation', delegation(curve), {
    pairing: [P, Q, answer, { secret: 'first' }],
    answer: [request],
  });
}

{
  const scheme = ibs(curve);
  const { masterSecretKey, masterPublicKey } = scheme.setup();
  const key = scheme.extract(masterSecretKey, id);
  const signature = scheme.sign(key, message);
  add('ibs', scheme, {
    setup: [],
    masterPublicKey: [masterSecretKey],
    extract: [masterSecretKey, id],
    sign: [key, message],
    verify: [masterPublicKey, id, message, signature],
    signer: [key],
    verifier: [masterPublicKey],
  });
  add('ibs signer', scheme.signer(key), { sign: [message] });
  add('ibs verifier', scheme.verifier(masterPublicKey), {
    verify: [id, message, signature],
    verifyBatch: [[{ id, message, signature }]],
    verifyBatchAsync: [[{ id, message, signature }], jobOptions],
  });

  const [shared, quorum] = [threshold(curve, 'ibs'), { threshold: 2, count: 2 }];
  const { publicShares, shares } = shared.setup(quorum);
  const partials = shares.map((share) => shared.extractPartial(share, id));
  add('threshold', shared, {
    setup: [quorum],
    split: [masterSecretKey, quorum],
    masterPublicKey: [publicShares],
    verifyShare: [publicShares, shares[0], 1],
    extractPartial: [shares[0], id],
    verifyPartial: [publicShares, id, partials[0]],
    combine: [publicShares, id, partials],
  });
}

{
  const scheme = ibe(curve);
  const { masterSecretKey, masterPublicKey } = scheme.setup();
  const encrypt = [masterPublicKey, id, message, { label }];
  add('ibe', scheme, {
    setup: [],
    masterPublicKey: [masterSecretKey],
    extract: [masterSecretKey, id],
    encrypt,
    decrypt: [scheme.extract(masterSecretKey, id), scheme.encrypt(...encrypt), { label }],
  });

  const search = keywordSearch(curve);
  const { secretKey, publicKey } = search.setup();
  add('keywordSearch', search, {
    setup: [],
    tag: [publicKey, id],
    trapdoor: [secretKey, id],
    test: [search.trapdoor(secretKey, id), search.tag(publicKey, id)],
  });
}

{
  const made = recordSigncryption(curve, id, message);
  const { masterSecretKey, masterPublicKey, key, recipientKey, ciphertext } = made;
  const recipientId = text(made.recipientId);
  add('signcryption', signcryption(curve), {
    setup: [],
    masterPublicKey: [masterSecretKey],
    extract: [masterSecretKey, id],
    verifyKey: [masterPublicKey, id, key],
    signcrypt: [key, recipientId, message],
    unsigncrypt: [recipientKey, id, ciphertext],
    evidence: [recipientKey, id, ciphertext],
    verifyEvidence: [masterPublicKey, id, recipientId, message, made.evidence],
  });
}

{
  const made = recordCertificateless(curve, id, message);
  const { masterSecretKey, masterPublicKey, secretKey, publicKey } = made;
  add('certificateless', certificateless(curve), {
    setup: [],
    masterPublicKey: [masterSecretKey],
    keyPair: [],
    publicKey: [secretKey],
    extractPartial: [masterSecretKey, id, publicKey],
    combine: [secretKey, made.partialKey],
    sign: [made.key, message],
    verify: [masterPublicKey, id, publicKey, message, made.signature],
  });
}

{
  const scheme = bls(curve);
  const key = scheme.keyGen();
  const [publicKey, signature] = [scheme.publicKey(key), scheme.sign(key, message)];
  add('bls', scheme, {
    keyPair: [],
    keyGen: [filled(32, 1), { salt: label, keyInfo: id }],
    deriveChild: [key, 1],
    publicKey: [key],
    keyValidate: [publicKey],
    prepare: [publicKey],
    sign: [key, message],
    verify: [publicKey, message, signature],
    aggregate: [[signature]],
    aggregateVerify: [[publicKey], [message], signature],
    split: [key, { threshold: 2, count: 2 }],
    recover: [[{ index: 1, signature }]],
    aggregatePublicKeys: [[publicKey]],
    popProve: [key],
    popVerify: [publicKey, scheme.popProve(key)],
    fastAggregateVerify: [[publicKey], message, signature],
    verifyBatch: [[{ publicKey, message, signature }]],
    verifyBatchAsync: [[{ publicKey, message, signature }], jobOptions],
    verifier: [publicKey],
  });
  add('bls verifier', scheme.verifier(publicKey), {
    verify: [message, signature],
    verifyBatch: [[{ message, signature }]],
    verifyBatchAsync: [[{ message, signature }], jobOptions],
  });

  const [chain, wrapper] = [bls(curve, { signatures: 'G1', scheme: 'basic' }), keyWrap(curve)];
  const wrap = [chain.publicKey(key), message, filled(16, 7)];
  add('keyWrap', wrapper, { wrap, unwrap: [chain.sign(key, message), wrapper.wrap(...wrap)] });
}

{
  const scheme = bbs(curve);
  const secretKey = scheme.keyGen();
  const content = { messages: [message, id], header: label };
  const publicKey = scheme.publicKey(secretKey);
  const credential = { ...content, publicKey, signature: scheme.sign({ ...content, secretKey }) };
  const disclosure = { disclosedIndexes: [0], presentationHeader: text('a nonce') };
  const proof = scheme.prove({ ...credential, ...disclosure });
  add('bbs', scheme, {
    keyPair: [],
    keyGen: [filled(32, 1), { keyInfo: id, keyDst: label }],
    publicKey: [secretKey],
    sign: [{ ...content, secretKey }],
    verify: [credential],
    prove: [{ ...credential, ...disclosure }],
    verifyProof: [{ ...disclosure, publicKey, proof, header: label, disclosedMessages: [message] }],
  });
}

{
  const scheme = groupSignature(curve);
  const { groupPublicKey, issuerKey, openerKey } = scheme.setup();
  const { memberKey } = scheme.issue(issuerKey);
  const [signature, strategy] = [scheme.sign(memberKey, message), { strategy: 'pairing' }];
  const { answer } = delegation(curve);
  add('groupSignature', scheme, {
    setup: [],
    issue: [issuerKey],
    verifyMemberKey: [groupPublicKey, memberKey],
    sign: [memberKey, message, strategy],
    signDelegated: [memberKey, message, answer],
    verify: [groupPublicKey, message, signature],
    open: [openerKey, message, signature],
    signer: [memberKey],
    verifier: [groupPublicKey],
  });
  add('group signer', scheme.signer(memberKey), {
    sign: [message, strategy],
    signDelegated: [message, answer],
  });
  add('group verifier', scheme.verifier(groupPublicKey), { verify: [message, signature] });
}

{
  const { alice, masterShares, origin, serverKey } = mpin;
  const [deviceId, masterShare] = [text(alice.deviceId), masterShares[0]];
  const attempt = { ...mpin.attempt(alice, alice.pin), deviceId };
  add('mpin authority', mpin.authority, {
    masterShare: [filled(32, 1)],
    serverShare: [masterShare],
    clientShare: [{ masterShare, deviceId, publicKey: alice.publicKey }],
  });
  add('mpin client', mpin.client, {
    keyPair: [],
    token: [pick(alice, 'deviceId', 'secretKey', 'shares', 'pin')],
    prove: [{ ...pick(alice, 'token', 'pin'), origin, nonce: attempt.nonce }],
  });
  add('mpin server', mpin.server, {
    combineShares: [mpin.serverShares],
    fingerprint: [serverKey],
    nonce: [],
    verify: [attempt],
    verifier: [serverKey],
  });
  add('mpin verifier', mpin.server.verifier(serverKey), {
    verify: [pick(attempt, 'deviceId', 'publicKey', 'origin', 'nonce', 'proof')],
  });
}

{
  const { legacy, authorities, serverSecret } = miracl;
  const day = legacy.today();
  const client = miracl.enrol('alice', { day });
  const credentials = pick(client, 'id', 'token', 'pin', 'permit', 'day');
  const timed = { ...credentials, time: Math.floor(Date.now() / 1000) };
  const attempt = pick(miracl.attemptOf(client), 'serverSecret', 'id', 'day', 'UT', 'y', 'V');
  const claimOf = (proof) => ({ serverSecret, id, day, ...pick(proof, 'time', 'UT', 'V') });
  const full = legacy.proveOnePassFull(timed);
  const shares = authorities.map((authority) => authority.clientShare(id));
  const guard = { isFirstUse: () => true, windowSeconds: 3600 };
  add('miracl', legacy, {
    masterShare: [],
    keyPair: [],
    today: [],
    permit: [shares],
    verifier: [serverSecret],
    authority: [{ masterShare: miracl.masterShares[0], timePermits: true }],
    serverSecret: [authorities.map((authority) => authority.serverShare())],
    clientSecret: [{ shares, secretKey: legacy.keyPair().secretKey }],
    token: [pick(client, 'id', 'clientSecret', 'pin')],
    changePin: [{ id, token: client.token, oldPin: '0042', newPin: '0043' }],
    commit: [credentials],
    commitFull: [credentials],
    sign: [{ ...timed, message }],
    proveOnePass: [timed],
    proveOnePassFull: [timed],
    verify: [attempt],
    challenge: [{ serverSecret, id, day, maxAgeSeconds: 5 }],
    verifyOnePass: [{ ...claimOf(full), ...guard }],
    verifySignature: [{ ...claimOf(legacy.sign({ ...timed, message })), message }],
    agreeKey: [{ ...claimOf(full), Z: full.Z }],
  });
  add('miracl authority', authorities[0], {
    serverShare: [],
    clientShare: [id],
    permitShare: [id, day],
  });
}

for (const [load, options] of [
  [loadP256, { format: 'der', hash: 'SHA-256', lowS: true }],
  [loadEd25519, { context: label }],
  [loadX25519],
]) {
  const scheme = await load();
  const { secretKey, publicKey } = scheme.keyPair();
  const [encrypt, sign] = [
    [publicKey, message, { label }],
    [secretKey, message, options],
  ];
  add(scheme.name, scheme, {
    keyPair: [],
    publicKey: [secretKey, { compressed: true }],
    encrypt,
    sharedSecret: [secretKey, publicKey],
    decrypt: [secretKey, scheme.encrypt(...encrypt), { label }],
    ...(options && { sign, verify: [publicKey, message, scheme.sign(...sign), options] }),
  });
}

{
  // A JWK's members are not options: RFC 7517 says to ignore unknown members. Moving them to the
  // prototype keeps the suites from misspelling them.
  const [secretKey, publicKey] = [usual.secretKey, usual.publicKey].map((jwk) =>
    Object.create(jwk),
  );
  const signing = { padding: 'pss', hash: 'SHA-256', saltLength: 32 };
  const encrypt = [publicKey, message, { hash: 'SHA-256', label }];
  const [power, window] = [[filled(4, 2), filled(4, 3), filled(8, 5)], { window: 3 }];
  const powers = [[power[0]], [power[1]], power[2], window];
  add('rsa', rsa, {
    publicKey: [secretKey],
    sign: [secretKey, message, signing],
    encrypt,
    verify: [publicKey, message, rsa.sign(secretKey, message), signing],
    decrypt: [secretKey, rsa.encrypt(...encrypt), encrypt[2]],
    modPow: [...power, window],
    modPowVartime: [...power, window],
    multiPow: powers,
    multiPowVartime: powers,
  });
}

{
  const { daa, issuerPublicKey, moduleKey, credential, nonce } = daaFixture;
  const signing = { nonce, basename: label };
  const signature = await daa.sign(moduleKey, credential, message, signing);
  const rogueList = [daa.rogueEntry(issuerPublicKey, daa.moduleKey())];
  const [signed, verify] = [
    { message, signature, nonce },
    [message, signature, { ...signing, rogueList }],
  ];
  const link = [signed, signed, { basename: label, rogueList }];
  add('daa', daa, {
    nonce: [],
    moduleKey: [],
    module: [moduleKey],
    signer: [moduleKey, credential],
    sign: [moduleKey, credential, message, signing],
    verifier: [issuerPublicKey],
    verify: [issuerPublicKey, ...verify],
    pseudonym: [issuerPublicKey, ...verify],
    link: [issuerPublicKey, ...link],
    rogueEntry: [issuerPublicKey, moduleKey],
  });
  add('daa signer', daa.signer(moduleKey, credential), { sign: [message, signing] });
  add('daa verifier', daa.verifier(issuerPublicKey), { verify, pseudonym: verify, link });
}

{
  const scheme = ecdaa(curve);
  const made = await recordEcdaa(curve, id, message);
  const { issuerPublicKey, moduleKey, credential, nonce, named: signature, exchanges } = made;
  const [session, signing] = [
    { nonce, platformId: id },
    { nonce, basename: id },
  ];
  const rogueList = [scheme.rogueEntry(issuerPublicKey, scheme.moduleKey())];
  const signed = { message, signature, nonce };
  const verify = [message, signature, { ...signing, rogueList }];
  const link = [signed, signed, { basename: id, rogueList }];
  const checked = scheme.checkIssuer(issuerPublicKey);
  add('ecdaa', scheme, {
    setup: [],
    nonce: [],
    issue: [made.issuerSecretKey, made.request, { ...session, rogueList }],
    moduleKey: [],
    module: [moduleKey],
    checkIssuer: [issuerPublicKey],
    signer: [moduleKey, credential],
    sign: [moduleKey, credential, message, signing],
    verifier: [issuerPublicKey],
    verify: [issuerPublicKey, ...verify],
    pseudonym: [issuerPublicKey, ...verify],
    link: [issuerPublicKey, ...link],
    rogueEntry: [issuerPublicKey, moduleKey],
  });
  add('ecdaa issuer', checked, { join: [moduleKey, session] });
  add('ecdaa join', await checked.join(moduleKey, session), { finish: [made.issued.response] });
  add('ecdaa module', scheme.module(moduleKey), {
    join: [exchanges.join.order],
    sign: [exchanges.sign.order],
  });
  add('ecdaa signer', scheme.signer(moduleKey, credential), { sign: [message, signing] });
  add('ecdaa verifier', scheme.verifier(issuerPublicKey), { verify, pseudonym: verify, link });
}

{
  const { curve: bn254, key, claim, prover, verifier, wtns } = await toyCircuit('bn254');
  // A key and a proof are snarkjs's JSON, whose members are not options.
  const [json, proof] = [key, claim.proof].map((members) => Object.create(members));
  const { publicSignals } = claim;
  add('groth16', groth16(bn254), {
    verifier: [json, { unsafeAllowForgeableKey: false }],
    solidityCalldata: [publicSignals, proof],
  });
  add('groth16 verifier', verifier, {
    verify: [publicSignals, proof],
    verifyBatch: [[{ publicSignals, proof }]],
  });
  add('prover', prover, { verificationKey: [], proveVartime: [wtns, jobOptions] });
}

{
  // The blob of zeros has the identity as its commitment and as every proof. The loaded object
  // reads its arguments through the same functions, and is too slow to be varied here.
  const [blob, zero, O] = [filled(131072, 0), filled(32, 0), curve.G1.identity.toBytes()];
  const [point, batch] = [
    [O, zero, zero, O],
    [[blob], [O], [O]],
  ];
  add('kzgVerifier', kzgVerifier(curve), {
    verifyKzgProof: point,
    verifyProof: point,
    verifyBlobKzgProof: [blob, O, O],
    verifyBlobKzgProofBatch: batch,
    verifyBlobProofBatch: batch,
  });
}

{
  const precompiles = await loadPrecompiles();
  const zeros = (lengths) =>
    Object.fromEntries(
      Object.entries(lengths).map(([name, length]) => [name, [filled(length, 0)]]),
    );
  const lengths = { addG1: 256, addG2: 512, msmG1: 160, msmG2: 288, pairingCheck: 384 };
  add('EIP-2537', precompiles.bls, zeros({ ...lengths, mapFPtoG1: 64, mapFP2toG2: 128 }));
  add('EIP-196', precompiles.bn254, zeros({ add: 128, mul: 96, pairing: 192 }));

  const format = mclFormat(curve);
  const [k, P, Q] = [curve.Fr.from(5n), curve.G1.generator, curve.G2.generator];
  add('mclFormat', format, {
    writeScalar: [k],
    writeG1: [P],
    writeG2: [Q],
    readScalar: [format.writeScalar(k)],
    readG1: [format.writeG1(P)],
    readG2: [format.writeG2(Q)],
  });
}
