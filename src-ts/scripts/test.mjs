/**
 * `npm test` and `npm run test:all`: installs what is missing, then runs Vitest and Playwright.
 *
 * The first argument is the set of tests: `quick` (listed in tests/quick-set.ts) or `all`. With
 * `--skip-quick`, `all` leaves out the quick set, for a caller that has just run it. Any other
 * arguments go to Playwright, and choose among all the browser tests.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT, run } from './command.mjs';

const [requestedSet, ...options] = process.argv.slice(2);
const playwrightArguments = options.filter((option) => option !== '--skip-quick');
const set = requestedSet === 'all' && options.includes('--skip-quick') ? 'long' : requestedSet;
const browserSet = playwrightArguments.length > 0 ? 'all' : set;

/**
 * Runs a script in Node, from the top of the checkout.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [variables]
 * @returns {Promise<boolean>} Whether the script succeeded.
 */
async function succeeds(args, variables) {
  const env = { ...process.env, ...variables };
  const child = spawn(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' });
  const [status] = await once(child, 'exit');
  return status === 0;
}

run('node src-ts/scripts/setup.mjs --no-build');

// Installing a browser is mostly waiting for the network and the disk, so the build overlaps it.
const browsers = browserSet === 'quick' ? ['chromium'] : ['chromium', 'firefox'];
const peers = set === 'quick' ? [] : ['bench-browser/peers'];
const prepared = await Promise.all([
  succeeds(['src-ts/scripts/browsers/install.mjs', ...browsers]),
  succeeds(['src-ts/scripts/setup.mjs', 'demo-site/server', 'demo-site/docs', ...peers]),
]);
if (prepared.includes(false)) process.exit(1);

// Playwright runs even if Vitest fails, so that one run reports every failure.
const passed = [
  await succeeds(['node_modules/vitest/vitest.mjs', 'run'], { PAIRLIGHT_TEST_SET: set }),
  await succeeds(['node_modules/@playwright/test/cli.js', 'test', ...playwrightArguments], {
    PAIRLIGHT_TEST_SET: browserSet,
  }),
];
if (passed.includes(false)) {
  console.error(
    `Tests failed in ${['Vitest', 'Playwright'].filter((_, i) => !passed[i]).join(' and ')}.`,
  );
  process.exit(1);
}
console.log(set === 'quick' ? 'The quick set passed. For every test: npm run test:all' : 'Passed.');
