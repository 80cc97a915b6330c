import { readFileSync } from 'node:fs';
import { load } from 'pairlight/bn254cx';
import { miracl } from 'pairlight/mpin/miracl';
import { expect, test } from 'vitest';

const page = readFileSync(new URL('../../docs/miracl.md', import.meta.url), 'utf8');

test('the examples in miracl.md, run in order, print what they say', async () => {
  const code = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join('');
  const printed = [];
  const AsyncFunction = (async () => {}).constructor;
  const run = AsyncFunction('load', 'miracl', 'console', code.replace(/^import .*$/gm, ''));
  await run(load, miracl, { log: (value) => printed.push(String(value)) });
  expect(printed).toContain('false');
  expect(printed).toEqual(code.match(/(?<=^console\.log\(.*\/\/ )\w+$/gm));
});

test('miracl.md names every step', async () => {
  for (const step of Object.keys(miracl(await load())))
    expect(page).toMatch(RegExp(`\`${step}\\b`));
});
