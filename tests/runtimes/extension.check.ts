/** Runs the package in the service worker of a Manifest V3 extension, in Chromium. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { bls } from 'pairlight/bls';
import { expect, onTestFinished, test } from 'vitest';
import { chromiumLaunchOptions } from '../../src-ts/scripts/browsers/chromium.mjs';
import { ALICE, curve, PIN, WELCOME, WRONG, wrongPin } from '../login/support.ts';
import { createProject, tool } from './project.ts';
import { recipe, serveLogin } from './recipes.ts';

const { folder, run, write } = await createProject();
const extension = join(folder, 'extension');
cpSync(join(folder, 'node_modules/pairlight/dist/bundle'), join(extension, 'pairlight'), {
  recursive: true,
});

/**
 * Installs the extension in a new profile. `ask` messages its service worker from the popup page.
 */
async function install(manifest) {
  write({ 'extension/manifest.json': manifest, 'extension/popup.html': '<!doctype html>' });
  const { args, ...options } = chromiumLaunchOptions({ needsFullBrowser: true });
  const context = await chromium.launchPersistentContext('', {
    ...options,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [...args, `--load-extension=${extension}`],
  });
  onTestFinished(() => context.close());
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  const origin = `chrome-extension://${new URL(worker.url()).host}`;
  const popup = await context.newPage();
  await popup.goto(`${origin}/popup.html`);
  const ask = (message) =>
    popup.evaluate((sent) => globalThis.chrome.runtime.sendMessage(sent), message);
  return { origin, ask };
}

test('the recipe signs, and logs in only where its origin is listed', async () => {
  const server = await serveLogin();
  const { json, ...files } = recipe('Browser extensions', server.origin);
  write(files);
  const bundle = ['--bundle', '--format=esm', '--splitting', '--outdir=extension'];
  await run(tool('esbuild'), 'background.js', ...bundle);
  const { origin, ask } = await install(json);

  const [secretKey, message] = ['01'.repeat(32), 'zoë'];
  const signature = [...bls(curve).sign(secretKey, message)];
  expect(await ask({ action: 'sign', secretKey, message })).toEqual(signature);

  const enroll = async (login) =>
    ask({ action: 'enroll', code: await login.invite(ALICE), pin: PIN });
  const logIn = (pin) => ask({ action: 'login', userId: ALICE, pin });
  expect(await enroll(await server.start({ origins: [origin] }))).toMatchObject({ userId: ALICE });
  expect(await logIn(WRONG)).toEqual(wrongPin(2));
  expect(await logIn(PIN)).toEqual(WELCOME);

  expect(await enroll(await server.start())).toMatchObject({ error: 'origin-mismatch' });
  expect(await logIn(PIN)).toEqual({ ok: false, reason: 'origin-mismatch' });
});

const WASM_POLICY = { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" };

test.each([
  ['the JS entry point runs', 'bls12-381/js', undefined, /^js$/],
  [
    'the main entry point names the JS one',
    'bls12-381',
    undefined,
    /^engine-unavailable: .*use pairlight\/bls12-381\/js\.$/s,
  ],
  ['the main entry point runs if the manifest allows wasm', 'bls12-381', WASM_POLICY, /^wasm$/],
])('with no bundler, %s', async (_, entry, policy, outcome) => {
  write({
    'extension/background.js': `
      import { load } from './pairlight/${entry}.js';
      chrome.runtime.onMessage.addListener((request, sender, respond) => {
        load().then(({ engine }) => engine, ({ code, message }) => code + ': ' + message).then(respond);
        return true;
      });`,
  });
  const manifest = JSON.parse(recipe('Browser extensions').json);
  const { ask } = await install(JSON.stringify({ ...manifest, content_security_policy: policy }));
  expect(await ask('load')).toMatch(outcome);
});
