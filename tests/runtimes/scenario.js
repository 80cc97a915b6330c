/** What every runtime and bundler is given: a use of each entry point, with a result to compare. */
import { PairlightError } from 'pairlight';
import { bbs } from 'pairlight/bbs';
import { bls } from 'pairlight/bls';
import { load } from 'pairlight/bls12-381';
import { load as loadLegacy } from 'pairlight/bn254cx';
import { delegation } from 'pairlight/delegation';
import { groupSignature } from 'pairlight/group-signature';
import { ibe } from 'pairlight/ibe';
import { ibs } from 'pairlight/ibs';
import { mpin } from 'pairlight/mpin';
import { createLoginClient, memoryStorage } from 'pairlight/mpin/client';
import { miracl } from 'pairlight/mpin/miracl';
import { createAuthority, createLoginServer, memoryStore } from 'pairlight/mpin/server';
import { threshold } from 'pairlight/threshold';
import { load as loadTypeA } from 'pairlight/type-a';

const SECRET_KEY = '01'.repeat(32);

export function pairingOf({ G1, G2, pairing }) {
  const [P, Q] = [G1, G2].map((group) => group.hash('zoë', { dst: 'RUNTIMES' }));
  return pairing(P.mul(3n), Q).pow(5n).toHex();
}

function sign(curve) {
  const { setup, extract, sign, verify } = ibs(curve);
  const { masterSecretKey, masterPublicKey } = setup();
  const signature = sign(extract(masterSecretKey, 'zoë'), 'signed');
  return ['signed', 'forged'].map((text) => verify(masterPublicKey, 'zoë', text, signature));
}

function decryptByThreshold(curve) {
  const issue = threshold(curve, 'ibe');
  const { masterPublicKey, publicShares, shares } = issue.setup({ threshold: 2, count: 2 });
  const parts = shares.map((share) => issue.extractPartial(share, 'zoë'));
  const { encrypt, decrypt } = ibe(curve);
  const key = issue.combine(publicShares, 'zoë', parts);
  return new TextDecoder().decode(decrypt(key, encrypt(masterPublicKey, 'zoë', 'opened')));
}

async function signForGroup(curve) {
  const { setup, issue, signDelegated, verify } = groupSignature(curve);
  const { groupPublicKey, issuerKey } = setup();
  const signature = await signDelegated(issue(issuerKey).memberKey, '', delegation(curve).answer);
  return verify(groupPublicKey, '', signature);
}

async function logIn(curve) {
  const url = 'https://app.example/login';
  const authorities = await Promise.all(
    ['a1', 'b2'].map((byte) => createAuthority({ secret: byte.repeat(32), curve })),
  );
  const store = memoryStore();
  const server = await createLoginServer({ url, authorities, store, curve, onLogin: () => 'in' });
  const fetch = (...request) => server.fetch(new Request(...request));
  const client = await createLoginClient({ url, fetch, curve, storage: memoryStorage() });
  const { userId } = await client.enroll({ code: await server.invite('zoë'), pin: '0042' });
  const wrong = await client.login({ userId, pin: '0043' });
  return [wrong.reason, (await client.login({ userId, pin: '0042' })).data];
}

function refusal(curve) {
  try {
    return mpin(curve).server.fingerprint('00');
  } catch (error) {
    return error instanceof PairlightError && error.code;
  }
}

/** `modules` holds the precompiled binaries, for a host that needs them. */
export async function scenario(modules = {}) {
  const curve = await load({ module: modules.main });
  const legacy = await loadLegacy({ module: modules.legacy });
  const authority = miracl(legacy).authority({ masterShare: '01'.repeat(32) });
  return {
    engines: [curve.engine, legacy.engine],
    pairings: [curve, legacy, await load({ engine: 'js' }), await loadTypeA()].map(pairingOf),
    signatures: [
      bls(curve).sign(SECRET_KEY, 'zoë').join(),
      bbs(curve, { suite: 'shake-256' })
        .sign({ secretKey: SECRET_KEY, messages: ['zoë'] })
        .join(),
    ],
    schemes: [decryptByThreshold(curve), await signForGroup(curve)],
    share: authority.clientShare(Uint8Array.of(1)).join(),
    verdicts: [...sign(curve), ...(await logIn(curve)), refusal(curve)],
  };
}
