/** Finds Chromium, and gives the options with which the tests and benchmarks launch it. */
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './find.mjs';

/** @returns {string | undefined} */
export function findChromium() {
  return findBrowser({
    variable: 'PAIRLIGHT_CHROMIUM',
    names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    playwrightPath: chromium.executablePath(),
  });
}

/**
 * Debian's build of Chromium with no user interface. Opening a page in it takes a fifth of the
 * processor time, so the tests use it if it is installed and no other Chromium is named.
 * @returns {string | undefined}
 */
export function findHeadlessShell() {
  const path = '/usr/bin/chromium-headless-shell';
  return !process.env.PAIRLIGHT_CHROMIUM && existsSync(path) ? path : undefined;
}

/**
 * Playwright's options for a Chromium that can reach loopback and nothing else.
 * @param {{ needsFullBrowser?: boolean }} [needs] Extensions and published figures need it.
 * @returns {import('@playwright/test').LaunchOptions}
 */
export function chromiumLaunchOptions({ needsFullBrowser = false } = {}) {
  const executablePath = (needsFullBrowser ? undefined : findHeadlessShell()) ?? findChromium();
  if (executablePath === undefined) {
    throw new Error(
      'Chromium was not found. Run `npm test` to install it, or set PAIRLIGHT_CHROMIUM to its path.',
    );
  }
  return {
    executablePath,
    args: [
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  };
}
