/** Creates a user's project with the packed package installed, for a runtime check to work in. */
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, inject } from 'vitest';
import { CHECKOUT } from '../package/sandbox.ts';
import { scenario } from './scenario.js';

export const tool = (name) => join(CHECKOUT, 'tests/runtimes/node_modules/.bin', name);

export const APPS = join(CHECKOUT, 'tests/runtimes/apps');

/** What `scenario()` must return in every runtime: its result here, with the verdicts spelt out. */
export const EXPECTED = {
  ...(await scenario()),
  engines: ['wasm', 'wasm'],
  schemes: ['opened', true, 'opened', true, true],
  verdicts: [true, false, 'wrong-pin', 'in', 'invalid-key'],
};

/** A script that has not exited after this long is killed, and its test fails. */
const TIMEOUT_MS = 120_000;
/** An install, or a framework's build, takes minutes on a busy machine. */
export const BUILD_TIMEOUT_MS = 900_000;

const QUIET_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== 'NODE_ENV')),
  NO_COLOR: '1',
  DO_NOT_TRACK: '1',
  DENO_NO_UPDATE_CHECK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  npm_config_update_notifier: 'false',
};

/**
 * `app` names a folder in apps/. The project starts as a copy of it, with its installed packages.
 */
export async function createProject(app?: string) {
  const root = mkdtempSync(join(tmpdir(), 'pairlight-runtimes-'));
  afterAll(() => rmSync(root, { recursive: true }));
  const [folder, tarball] = [join(root, 'app'), inject('tarball')];
  // A test may add variables. TMPDIR is inside `root`, so the tools' caches are deleted with it.
  const env = { ...QUIET_ENV, TMPDIR: root };
  const runWithin =
    (timeout) =>
    (command, ...args) =>
      promisify(execFile)(command, args, { cwd: folder, env, timeout }).catch((error) => {
        throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
      });
  const [run, runBuild] = [TIMEOUT_MS, BUILD_TIMEOUT_MS].map(runWithin);
  function write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
  }

  const original = app ? join(APPS, app) : inject('plainProject');
  cpSync(original, folder, { recursive: true, verbatimSymlinks: true });
  for (const file of ['scenario.js', 'schemes.js', 'classic.js']) {
    cpSync(new URL(file, import.meta.url), join(folder, file));
  }
  if (app) await runBuild('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', tarball);
  return { env, folder, tarball, write, run, runBuild };
}
