/** No message makes a server fail or let someone in, and no reply makes the client fail unnamed. */
import fc from 'fast-check';
import { PairlightError } from 'pairlight';
import { createAuthorityServer } from 'pairlight/mpin/server';
import { expect, test } from 'vitest';
import * as login from '../login/support.ts';
import { forAllAsync } from '../support/property.ts';
import { jsonEdit, mutatedBytes } from './mutations.ts';

const { ALICE, JSON_TYPE, LOGIN_URL, ORIGIN, PIN, WRONG, createApp, hex, steps } = login;
const newPublicKey = () => hex(steps.client.keyPair().publicKey);

/** Each gives a request whose PIN, if it has one, is wrong. */
const REQUESTS = {
  enroll: async (app) => ({
    step: 'enroll',
    code: await app.login.invite(ALICE),
    origin: ORIGIN,
    publicKey: newPublicKey(),
  }),
  confirm: async (app) => {
    const device = await app.begin(await app.login.invite(ALICE));
    return { ...app.claim(device, WRONG, device.nonce), step: 'confirm' };
  },
  challenge: (_, { deviceId }) => ({ step: 'challenge', deviceId }),
  login: (app, device) => app.prepare(device, WRONG),
  'change-pin': async (app, device) => ({
    ...(await app.prepare(device, WRONG)),
    step: 'change-pin',
  }),
};

async function expectAnswer(handle, body, headers = {}) {
  const init = { method: 'POST', headers: { ...JSON_TYPE, ...headers }, body };
  const response = await handle(new Request(LOGIN_URL, init));
  expect(response.status).toBeLessThan(500);
  const reply = await response.json();
  expect(reply).toMatchObject({ version: 1, ok: response.ok });
  return reply;
}

test.for(Object.keys(REQUESTS))('the server answers any variant of %s', async (step) => {
  const seen = new Set();
  await forAllAsync(
    [jsonEdit],
    async (edit) => {
      const app = await createApp();
      const message = { version: 1, ...(await REQUESTS[step](app, await app.enrolled())) };
      seen.add((await expectAnswer(app.login.fetch, JSON.stringify(edit(message)))).reason);
      expect(app.events).toMatchObject({ logins: [], errors: [], enrolments: [{}] });
    },
    { runs: 60 },
  );
  expect(seen.size).toBeGreaterThan(2);
});

test('the server answers any bytes', async () => {
  const app = await createApp();
  const message = JSON.stringify({
    version: 1,
    ...(await app.prepare(await app.enrolled(), WRONG)),
  });
  await forAllAsync(
    [mutatedBytes(Buffer.from(message))],
    async (body) => {
      expect((await expectAnswer(app.login.fetch, body)).ok).toBe(false);
    },
    { runs: 300 },
  );
});

test('an authority answers any variant of its request', async () => {
  const accessKey = 'cc'.repeat(32);
  const { fetch } = await createAuthorityServer({ secret: login.SECRETS[0], accessKey });
  const fields = { deviceId: 'ab'.repeat(32), publicKey: newPublicKey() };
  const seen = new Set();
  await forAllAsync(
    [jsonEdit],
    async (edit) => {
      const body = JSON.stringify(edit({ version: 1, step: 'client-share', ...fields }));
      seen.add((await expectAnswer(fetch, body, { authorization: `Bearer ${accessKey}` })).reason);
    },
    { runs: 300 },
  );
  expect([...seen]).toEqual(expect.arrayContaining([undefined, 'bad-request']));
});

test('the client names any fault in a reply, and the user keeps a way in', async () => {
  const calls = {
    enroll: async (app, tab) => tab.enroll({ code: await app.login.invite(ALICE), pin: PIN }),
    login: (_, tab) => tab.tryPin(PIN),
    wrongPin: (_, tab) => tab.tryPin(WRONG),
    changePin: (_, tab) => tab.changePin({ userId: ALICE, oldPin: PIN, newPin: PIN }),
  };
  const arbitraries = [fc.constantFrom(...Object.keys(calls)), fc.nat(3), jsonEdit];
  await forAllAsync(
    arbitraries,
    async (call, turn, edit) => {
      const app = await createApp();
      const honest = await app.enrolled();
      let count = 0;
      async function fetch(url, init) {
        const response = await app.fetch(url, init);
        const reply = await response.json();
        return Response.json(count++ === turn ? edit(reply) : reply, { status: response.status });
      }
      await calls[call](app, await app.open({ storage: honest.storage, fetch })).catch((error) => {
        if (!(error instanceof PairlightError)) throw error;
      });
      expect(await honest.tryPin(PIN)).toEqual(login.WELCOME);
    },
    { runs: 150 },
  );
});
