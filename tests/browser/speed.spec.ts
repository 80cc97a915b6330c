import { expect } from '@playwright/test';
import { step, test } from './site.ts';

const RESULT = /^[1-9][\d,]* pairings a second on the wasm engine\.$/;
const TIME = /^[\d.,]+ ms$/;
const RATIO_AND_INTERVAL = /^[\d.]+×[\d.]+–[\d.]+$/;

test('times pairings on the wasm engine in a worker, beside both peers', async ({ page }) => {
  const speed = step(page, 'On this device');
  await Promise.all([page.waitForEvent('worker'), speed.press('Run the benchmark')]);
  await expect(speed.verdict).toHaveText(RESULT, { timeout: 90_000 });
  await expect(speed.form.getByRole('progressbar')).toBeHidden();
  await expect(speed.form.getByRole('rowheader')).toHaveText([
    /^pairlight \(wasm\)\d+\.\d+\.\d+/,
    /^mcl-wasm\d+\.\d+\.\d+/,
    /^@noble\/curves\d+\.\d+\.\d+/,
  ]);
  await expect(speed.form.getByRole('cell')).toHaveText([
    ...[TIME, '1×'],
    ...[TIME, RATIO_AND_INTERVAL],
    ...[TIME, RATIO_AND_INTERVAL],
  ]);
});

test('fetches no peer that was not chosen', async ({ page, context }) => {
  const fetched: string[] = [];
  context.on('request', (request) => fetched.push(request.url()));
  const speed = step(page, 'On this device');
  await speed.field('Compare with').uncheck();
  await speed.press('Run the benchmark');
  await expect(speed.verdict).toHaveText(RESULT, { timeout: 90_000 });
  const adapters = fetched.flatMap((url) => /\/(pairlight|mcl|noble)-/.exec(url)?.[1] ?? []);
  expect(adapters).toEqual(['pairlight']);
});
