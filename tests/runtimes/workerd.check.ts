/** Runs the login on workerd, with its store in D1. */
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { Miniflare } from 'miniflare';
import { d1Store, sqliteStore, sqlStore } from 'pairlight/mpin/server';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { faultContract } from '../login/fault-contract.ts';
import { listen } from '../login/processes.ts';
import { atOnce, storeContract } from '../login/store-contract.ts';
import * as login from '../login/support.ts';
import { CHECKOUT } from '../package/sandbox.ts';
import { bindingOver, relayTo, relayWorker, WORKERD } from './stores/d1.ts';

const { createApp, LOGIN_URL, PIN, SECRETS, tally, WELCOME, wireTo, WRONG } = login;

describe('d1Store', () => {
  const miniflare = new Miniflare(relayWorker(['DB']));
  afterAll(() => miniflare.dispose());
  const all = relayTo(miniflare, 'DB');

  async function newDatabase() {
    for (const table of ['schema', 'slots', 'spent_nonces', 'limits']) {
      await all(`DROP TABLE IF EXISTS pairlight_${table}`);
    }
    return (around = (_, call) => call()) =>
      d1Store(bindingOver((sql, values) => around(sql, () => all(sql, values))));
  }
  storeContract(async () => (await newDatabase())());
  faultContract(newDatabase);

  test('the binding is taken by this store alone, and a session is refused', async () => {
    const db = await miniflare.getD1Database('DB');
    expect(() => d1Store(db)).not.toThrow();
    expect(() => sqliteStore(db)).toThrow(/use d1Store/);
    expect(() => d1Store(db.withSession())).toThrow(/replica/);
  });
});

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('stores/worker.js', import.meta.url))],
  alias: {
    'pairlight/mpin/server': `${CHECKOUT}/dist/login/server/index.js`,
  },
  external: ['cloudflare:workers'],
  format: 'esm',
  bundle: true,
  write: false,
});

/**
 * Starts the Worker in a new isolate. A device is enrolled directly in its database, so that the
 * Worker has served no request yet.
 */
async function startWorker(store, gate = (_, response) => response.end()) {
  const { url: GATE } = await listen(gate);
  const loginWorker = {
    ...WORKERD,
    name: 'login',
    modules: [{ type: 'ESModule', path: 'worker.js', contents: outputFiles[0].text }],
    bindings: { GATE, LOGIN_URL, SECRETS, STORE: store },
    d1Databases: ['DB'],
  };
  const miniflare = new Miniflare({ cf: false, workers: [loginWorker, relayWorker(['DB'])] });
  onTestFinished(() => miniflare.dispose());
  const [url, all] = [await miniflare.ready, relayTo(miniflare, 'DB')];
  const query = async (sql, values) => (await all(sql, values)).results;
  const operator = await createApp({ store: sqlStore({ dialect: 'sqlite', query }) });
  const send = (request) => fetch(request, { signal: AbortSignal.timeout(60_000) });
  return { url, phone: await operator.enrolled(), ...wireTo(send, url.href) };
}

test('20 wrong PINs at once, as the first requests of an isolate, get 3 verdicts', async () => {
  const { phone, prepare, send } = await startWorker('direct');
  const guesses = await atOnce(20, () => prepare(phone, WRONG));
  const replies = await Promise.all(guesses.map((guess) => send(guess)));
  expect(tally(replies.map(({ reason }) => reason))).toEqual({ 'wrong-pin': 3, locked: 17 });
});

/**
 * Sends a request on its own socket. Returns a function that disconnects, as closing the tab would.
 */
function visit({ port }, message) {
  const body = JSON.stringify({ version: 1, ...message });
  const socket = connect(port, '127.0.0.1');
  socket.write(
    'POST / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n' +
      `Content-Length: ${body.length}\r\n\r\n${body}`,
  );
  return () => socket.resetAndDestroy();
}

test.each([
  ['d1Store', 'the schema is read', 'pairlight_schema'],
  ['d1Store', 'expired rows are swept', 'DELETE'],
  ['d1Store', 'an authority is asked', 'server-share'],
  ['sqlStore', 'the schema is read', 'pairlight_schema'],
])('with %s, a visitor who leaves while %s breaks no later login', async (store, _, held) => {
  let onHeld;
  const holding = new Promise((resolve) => (onHeld = resolve));
  const { url, phone, prepare, send } = await startWorker(store, async (request, response) => {
    if (!(await text(request)).includes(held) || !onHeld) return response.end();
    onHeld({ dropped: new Promise((resolve) => response.on('close', resolve)) });
    onHeld = undefined;
  });

  const leave = visit(url, { step: 'challenge', deviceId: phone.deviceId });
  const { dropped } = await holding;
  leave();
  await dropped; // workerd has cancelled the request's I/O.
  expect(await send(await prepare(phone, PIN))).toMatchObject(WELCOME);
});
