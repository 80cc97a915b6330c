import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES_ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * The browser for the tests: the one in PAIRLIGHT_CHROMIUM, on PATH, or in Playwright's cache.
 * @returns {string | undefined}
 */
export function findChromium() {
  const chosen = process.env.PAIRLIGHT_CHROMIUM;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(
      `PAIRLIGHT_CHROMIUM is ${chosen}, which does not exist. Correct it or unset it.`,
    );
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES_ON_PATH.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * Playwright's options for a Chromium that can reach 127.0.0.1 and nothing else.
 * @returns {import('@playwright/test').LaunchOptions}
 */
export function chromiumLaunchOptions() {
  const executablePath = findChromium();
  if (executablePath === undefined) {
    throw new Error(
      'There is no Chromium. Run `npm test` to install one, or set PAIRLIGHT_CHROMIUM.',
    );
  }
  return {
    executablePath,
    args: [
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  };
}
