/**
 * The first step of `npm start`, `npm test` and `npm run bench`: installs the dependencies if they
 * are missing or stale, and builds dist/. It must run with nothing but Node.
 */
import { existsSync, readFileSync } from 'node:fs';
import { ROOT, run } from './command.mjs';

/** @typedef {{ version?: string, optional?: boolean }} LockedPackage */

/**
 * @param {string} path
 * @returns {any}
 */
function readJson(path) {
  return JSON.parse(readFileSync(new URL(path, ROOT), 'utf8'));
}

/**
 * An optional package may be absent, since most are binaries for other platforms.
 * @param {[path: string, locked: LockedPackage]} entry
 * @returns {boolean}
 */
function isInstalled([path, { version, optional = false }]) {
  if (!path.startsWith('node_modules/')) return true;
  const manifest = `${path}/package.json`;
  return existsSync(new URL(manifest, ROOT)) ? readJson(manifest).version === version : optional;
}

/** @type {Record<string, LockedPackage>} */
const locked = readJson('package-lock.json').packages;

// npm writes its own record last, so an interrupted install has none.
const finished = existsSync(new URL('node_modules/.package-lock.json', ROOT));

if (!finished || !Object.entries(locked).every(isInstalled)) {
  console.log('Installing the dependencies.');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
run('npm run --silent build');
