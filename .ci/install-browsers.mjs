/** Installs Chromium and Firefox for the browser tests, each only if there is none. */
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.mjs';
import { run } from './command.mjs';
import { findFirefox } from './firefox.mjs';

const BROWSERS = [
  { name: 'chromium', debianPackage: 'chromium', find: findChromium },
  { name: 'firefox', debianPackage: 'firefox-esr', find: findFirefox },
];

/**
 * Ubuntu is left out: its packages only point at snaps, which cannot be installed in a container.
 * @returns {boolean}
 */
function canUseApt() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  return !/^ID(_LIKE)?=.*ubuntu/m.test(readFileSync('/etc/os-release', 'utf8'));
}

const missing = BROWSERS.filter(({ find }) => find() === undefined);

for (const { name } of missing) {
  console.log(`Installing ${name}. To use your own, set PAIRLIGHT_${name.toUpperCase()}.`);
}

if (missing.length > 0 && canUseApt()) {
  const packages = missing.map(({ debianPackage }) => debianPackage).join(' ');
  run('apt-get update -qq');
  run(
    `DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${packages} fonts-liberation`,
  );
} else if (missing.length > 0) {
  // Only root may install the system libraries that the browsers need.
  const withLibraries = process.getuid?.() === 0 ? '--with-deps' : '';
  const names = missing.map(({ name }) => name).join(' ');
  run(`npx playwright install --no-shell ${withLibraries} ${names}`);
}
