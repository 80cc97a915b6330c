/** A user's project with the packed package installed, and what the scenario must give there. */
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { CHECKOUT, copyCheckout } from '../package/sandbox.ts';
import { scenario } from './scenario.js';

export const tool = (name) => join(CHECKOUT, 'tests/runtimes/node_modules/.bin', name);

export const EXPECTED = {
  ...(await scenario()),
  engines: ['wasm', 'wasm'],
  schemes: ['opened', true],
  verdicts: [true, false, 'wrong-pin', 'in', 'invalid-key'],
};

/** A script that does not exit by itself is ended after this long, and fails. */
const PATIENCE_MS = 120_000;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== 'NODE_ENV')),
  NO_COLOR: '1',
  DO_NOT_TRACK: '1',
  DENO_NO_UPDATE_CHECK: '1',
};

export async function createProject() {
  const root = mkdtempSync(join(tmpdir(), 'pairlight-runtimes-'));
  afterAll(() => rmSync(root, { recursive: true }));
  const [copy, folder] = [join(root, 'package'), join(root, 'app')];
  const runIn = (cwd, command, ...args) =>
    promisify(execFile)(command, args, { cwd, env, timeout: PATIENCE_MS }).catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
    });
  function write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
  }

  // Packing would build again, while other checks read dist/. So a copy is packed, with no script.
  await copyCheckout(copy);
  cpSync(join(CHECKOUT, 'dist'), join(copy, 'dist'), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  await runIn(copy, 'npm', 'pack');
  const tarball = join(copy, `pairlight-${manifest.version}.tgz`);

  write({ 'package.json': '{ "type": "module" }' });
  for (const file of ['scenario.js', 'schemes.js', 'classic.js']) {
    cpSync(new URL(file, import.meta.url), join(folder, file));
  }
  await runIn(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', tarball);
  return { folder, tarball, write, run: (...command) => runIn(folder, ...command) };
}
