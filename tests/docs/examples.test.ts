/** Runs the examples as a reader would: in Node, on the built package. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const root = new URL('../../', import.meta.url);

test.each(['curves.md', 'engines.md'])('each example in %s prints what it says', (page) => {
  const text = readFileSync(new URL(`docs/${page}`, root), 'utf8');
  const examples = [...text.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  expect(examples).not.toEqual([]);
  for (const code of examples) {
    const promised = [...code.matchAll(/; \/\/ (true|false)$/gm)].map(([, value]) => `${value}\n`);
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: root,
      input: code,
    });
    expect(promised).not.toEqual([]);
    expect(String(printed)).toBe(promised.join(''));
  }
});
