/** The docs say what the code does. */
import { readFileSync } from 'node:fs';
import { load } from 'pairlight/bls12-381';
import { ibs } from 'pairlight/ibs';
import { mpin } from 'pairlight/mpin';
import { expect, test } from 'vitest';
import { concat, G1, pairing, Q } from './reference/common.ts';
import { curve, hex } from './support.ts';

const page = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
const AsyncFunction = (async () => {}).constructor;

test.each(['ibs.md', 'mpin.md'])('the example in %s prints what it says', async (name) => {
  const [, code] = /```js\n(.*?)```/s.exec(page(name));
  const promised = [...code.matchAll(/console\.log\(.*\/\/ (\w+)$/gm)].map(([, text]) => text);
  const printed = [];
  const scope = { load, ibs, mpin, console: { log: (value) => printed.push(String(value)) } };
  const run = AsyncFunction(...Object.keys(scope), code.replace(/^import .*$/gm, ''));
  await run(...Object.values(scope));
  expect(promised).toContain('false');
  expect(printed).toEqual(promised);
});

test("the constants in formats.md are the curve's", () => {
  const text = page('formats.md').replace(/\s/g, '');
  const { Fr, G1: g1, G2: g2 } = curve;
  expect(text).toContain(`p${G1.Fp.ORDER.toString(16)}r${Fr.order.toString(16)}`);
  expect(text).toContain(`G1${g1.generator.toHex()}G2${g2.generator.toHex()}`);
});

test('GT is written in the order that formats.md gives', () => {
  const { c0, c1 } = pairing(G1.BASE, Q);
  const coefficients = [c0, c1].flatMap((a) => [a.c0, a.c1, a.c2]).flatMap((a) => [a.c0, a.c1]);
  const ours = curve.pairing(curve.G1.generator, curve.G2.generator).toHex();
  expect(ours).toBe(hex(concat(...coefficients.map((c) => G1.Fp.toBytes(c)))));
  expect(page('formats.md')).toContain(`begins \`${ours.slice(0, 8)}\``);
});
