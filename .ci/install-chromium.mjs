/** Installs Chromium for the browser tests, if there is none. */
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.mjs';
import { run } from './command.mjs';

/**
 * Ubuntu is left out: its package only points at a snap, which cannot be installed in a container.
 * @returns {boolean}
 */
function canUseApt() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  return !/^ID(_LIKE)?=.*ubuntu/m.test(readFileSync('/etc/os-release', 'utf8'));
}

if (findChromium() === undefined) {
  console.log('Installing Chromium. To use a browser of your own, set PAIRLIGHT_CHROMIUM.');
  if (canUseApt()) {
    run('apt-get update -qq');
    run(
      'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-liberation',
    );
  } else {
    // Only root may install the system libraries that the browser needs.
    const withLibraries = process.getuid?.() === 0 ? '--with-deps' : '';
    run(`npx playwright install --no-shell ${withLibraries} chromium`);
  }
}
