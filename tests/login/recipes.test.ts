/** Runs the code in docs/login.md as it is written, on plain Node and the built package. */
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { remoteAuthority } from 'pairlight/mpin/server';
import { expect, test, vi } from 'vitest';
import { describeOn, emptyDatabase, temporaryFolder } from './databases.ts';
import { listen, startNode } from './processes.ts';
import {
  ALICE,
  authoritiesOf,
  createApp,
  failureOf,
  PIN,
  SECRETS,
  WELCOME,
  WRONG,
  wrongPin,
} from './support.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const PACKAGES = ['@hono', '@libsql', 'express', 'fake-indexeddb', 'hono', 'pg'];
const accessKey = 'cc'.repeat(32);

const page = readFileSync(join(CHECKOUT, 'docs/login.md'), 'utf8');
const recipes = [...page.matchAll(/^```js\n\/\/ (\S+)\n(.*?)^```/gms)];

/** A project that holds every recipe. `run` runs a module in it, and gives its first output. */
async function createProject(settings = {}) {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, 'node_modules'));
  const link = (target, name) => symlinkSync(target, join(cwd, 'node_modules', name), 'junction');
  link(CHECKOUT, 'pairlight');
  for (const name of PACKAGES) link(join(CHECKOUT, 'node_modules', name), name);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  for (const [, name, code] of recipes) writeFileSync(join(cwd, name), code);

  const { port, close } = await listen(() => {});
  await close();
  const origin = `http://127.0.0.1:${port}`;
  const [SECRET_A, SECRET_B] = SECRETS;
  const env = { ...process.env, PORT: port, ORIGIN: origin, SECRET_A, SECRET_B, ...settings };
  const run = (code) => startNode(['--input-type=module', '-e', code], { cwd, env });
  const listening = () => vi.waitFor(() => fetch(origin), { timeout: 30_000 });
  return { origin, run, listening };
}

test('every example on the page is one that is run below', () => {
  expect(recipes).toHaveLength(page.match(/^```js$/gm).length);
  expect(recipes.map(([, name]) => name).join(' ')).toBe(
    'login.js page.js hono.js express.js route.js store.js authority.js',
  );
});

test.each([
  ['Hono', `await import('./hono.js');`],
  ['Express', `await import('./express.js');`],
  [
    'a Fetch-style route',
    `const [{ serve }, { POST }] = [await import('@hono/node-server'), await import('./route.js')];
     serve({ fetch: POST, hostname: '127.0.0.1', port: Number(process.env.PORT) });`,
  ],
])('the quick start logs in through %s', async (_, serve) => {
  const { origin, run, listening } = await createProject();
  const { output: code } = await run(`${serve}
    const { login } = await import('./login.js');
    console.log(await login.invite('${ALICE}'));`);
  await listening();

  const { output } = await run(`
    import 'fake-indexeddb/auto';
    globalThis.location = new URL('${origin}/welcome#${code}');
    const { fetch, console: { log } } = globalThis;
    let cookie;
    globalThis.fetch = async (url, init) => {
      const response = await fetch(url, { ...init, headers: { ...init.headers, origin: location.origin } });
      cookie = response.headers.get('set-cookie');
      return response;
    };
    console.log = (text) => log(text + ' | ' + cookie);
    await import('./page.js');`);
  expect(output).toMatch(/^Hello, alice@example.com \| session=[\w-]{36}; Path=\/; HttpOnly/);
});

describeOn(['PostgreSQL'], (kind) => {
  test('the store of the recipe works', async () => {
    const { run } = await createProject({ DATABASE_URL: await emptyDatabase(kind) });
    const { output } = await run(`
      import { store } from './store.js';
      console.log(JSON.stringify([await store.spendNonce('n', 1), await store.spendNonce('n', 1)]));`);
    expect(output).toBe('[true,false]');
  });
});

test('an authority serves from a process of its own, and logins outlive it', async () => {
  const { origin: url, run, listening } = await createProject({ ACCESS_KEY: accessKey });
  const { kill } = await run(`import './authority.js'; console.log('started');`);
  expect((await listening()).status).toBe(401);

  const [local] = await authoritiesOf();
  const app = await createApp({ authorities: [local, remoteAuthority({ url, accessKey })] });
  const phone = await app.enrolled();
  await kill();
  expect(await phone.tryPin(WRONG)).toEqual(wrongPin(2));
  expect(await phone.tryPin(PIN)).toEqual(WELCOME);
  await expect(app.enrolled()).rejects.toMatchObject(failureOf('server-error'));
  expect(app.events.errors).toMatchObject([failureOf('authority-unavailable', /did not answer/)]);
});
