/**
 * The first step of `npm start`, `npm test` and `npm run bench`: installs the dependencies if they
 * are missing or stale, and builds dist/. It must run with nothing but Node. Its arguments are
 * further folders that have a package.json of their own.
 */
import { existsSync, readFileSync } from 'node:fs';
import { ROOT, run } from './command.mjs';

/** @typedef {{ version?: string, optional?: boolean, link?: boolean }} LockedPackage */

/**
 * @param {URL} file
 * @returns {any}
 */
function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/**
 * An optional package may be absent, since most are binaries for other platforms.
 * @param {URL} manifest
 * @param {LockedPackage} locked
 * @returns {boolean}
 */
function isInstalled(manifest, { version, optional = false, link = false }) {
  return existsSync(manifest) ? link || readJson(manifest).version === version : optional;
}

/**
 * @param {URL} folder
 * @returns {boolean}
 */
function matchesLockfile(folder) {
  // npm writes its own record last, so an interrupted install has none.
  if (!existsSync(new URL('node_modules/.package-lock.json', folder))) return false;
  /** @type {Record<string, LockedPackage>} */
  const packages = readJson(new URL('package-lock.json', folder)).packages;
  return Object.entries(packages)
    .filter(([path]) => path.startsWith('node_modules/'))
    .every(([path, locked]) => isInstalled(new URL(`${path}/package.json`, folder), locked));
}

for (const path of ['.', ...process.argv.slice(2)]) {
  const folder = new URL(`${path}/`, ROOT);
  if (matchesLockfile(folder)) continue;
  console.log(`Installing the dependencies in ${path}/package.json.`);
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', folder);
}
run('npm run --silent build');
