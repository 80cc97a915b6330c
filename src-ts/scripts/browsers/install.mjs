/**
 * Installs missing browsers, with apt where it can and otherwise through Playwright. The arguments
 * choose among `chromium`, `firefox` and `webkit`. The default is the first two.
 */
import { readFileSync } from 'node:fs';
import { aptInstall, canUseApt } from '../apt.mjs';
import { findChromium, findHeadlessShell } from './chromium.mjs';
import { runQuietly } from '../command.mjs';
import { findFirefox } from './firefox.mjs';
import { hasWebKit } from './webkit.mjs';

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['chromium', 'firefox'];

const BROWSERS = [
  { name: 'chromium', debianPackage: 'chromium', find: findChromium },
  { name: 'firefox', debianPackage: 'firefox-esr', find: findFirefox },
];

/**
 * Ubuntu's browser packages only install snaps, and snaps do not work in a container.
 * @returns {boolean}
 */
function aptHasBrowsers() {
  return canUseApt() && !/^ID(_LIKE)?=.*ubuntu/m.test(readFileSync('/etc/os-release', 'utf8'));
}

const missing = BROWSERS.filter(({ name, find }) => wanted.includes(name) && find() === undefined);

for (const { name } of missing) {
  console.log(`Installing ${name}. To use your own, set PAIRLIGHT_${name.toUpperCase()}.`);
}

const debianPackages = missing.map(({ debianPackage }) => debianPackage);
if (wanted.includes('chromium') && !process.env.PAIRLIGHT_CHROMIUM && !findHeadlessShell()) {
  debianPackages.push('chromium-headless-shell');
}
// WebKitGTK comes only from apt. Without apt, the benchmark reports it as missing and continues.
if (wanted.includes('webkit') && !hasWebKit()) debianPackages.push('webkit2gtk-driver xvfb xauth');

if (debianPackages.length > 0 && aptHasBrowsers()) {
  aptInstall([...debianPackages, 'fonts-liberation']);
} else if (missing.length > 0) {
  // Only root may install the system libraries that the browsers need.
  const withLibraries = process.getuid?.() === 0 ? '--with-deps' : '';
  const names = missing.map(({ name }) => name).join(' ');
  runQuietly(`npx playwright install --no-shell ${withLibraries} ${names}`);
}
