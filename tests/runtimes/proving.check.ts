/** Builds the page of docs/guides/proving.md, proves in each browser, and has snarkjs verify. */
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { peerFile, requirePeer } from '../../bench-browser/large-peers.ts';
import { semaphoreFile } from '../../bench-browser/proofs/semaphore.ts';
import { serveFolder } from '../../demo-site/measure/static-site.ts';
import { claimedBy } from '../docs/claims.ts';
import { VITE } from '../package/vite-app.ts';
import { sourcesOf } from '../support/built-app.ts';
import { BROWSERS } from './browsers.ts';
import { createProject, tool } from './project.ts';

const { folder, run, write } = await createProject();
const blocks = await claimedBy('tests/runtimes/proving.check.ts');
write(Object.fromEntries(blocks.map(({ file, code }) => [file, code])));
symlinkSync(peerFile('circom_runtime'), join(folder, 'node_modules/circom_runtime'));
for (const path of ['wasm', 'zkey'].map(semaphoreFile)) {
  cpSync(path, join(folder, 'public', basename(path)));
}
await run('node', VITE, 'build');
const site = await serveFolder(join(folder, 'dist'), { host: '127.0.0.1', port: 0 });
afterAll(() => site.close());

test.each(BROWSERS)("snarkjs accepts %s's proof for Semaphore", async (_, launch) => {
  const browser = await launch();
  onTestFinished(() => browser.close());
  await browser.open(site.url);
  const read = () => browser.evaluate(`document.querySelector('output').textContent`);
  await expect.poll(read, { timeout: 90_000 }).toBeTruthy();
  expect(await browser.evaluate(`document.querySelector('progress').value`)).toBe(1);

  const { proof, publicSignals } = JSON.parse(await read());
  const key = JSON.parse(readFileSync(semaphoreFile('json'), 'utf8'));
  expect(publicSignals.slice(2)).toEqual(['7', '2026']);
  expect(await requirePeer('snarkjs').groth16.verify(key, publicSignals, proof)).toBe(true);
});

test('a verifier downloads no prover, vectors or pool', async () => {
  write({
    'verifier.js': `
      import { load } from 'pairlight/bn254';
      import { groth16 } from 'pairlight/groth16';
      window.groth16 = groth16(await load());`,
  });
  await run(
    tool('esbuild'),
    'verifier.js',
    '--bundle',
    '--format=esm',
    '--sourcemap',
    '--outdir=verifier',
  );
  const sources = sourcesOf(join(folder, 'verifier'), 'verifier.js');
  expect(sources).toContainEqual(expect.stringContaining('groth16/verify.js'));
  expect(sources.filter((path) => /prover|vector|pool/.test(path))).toEqual([]);
});
