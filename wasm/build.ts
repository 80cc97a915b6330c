/**
 * `npm run wasm [name…]` rebuilds the committed binaries. With `--check`, it writes nothing, and
 * fails if a committed binary differs from the rebuilt one.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { compileBinaries, isCommitted } from './binaries.ts';
import { cores } from './cores.ts';
import { root } from './toolchain.ts';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const known = cores.map(({ name }) => name);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown !== undefined) {
  throw new Error(`Unknown core ${unknown}. The cores are ${known.join(', ')}.`);
}

const chosen = cores.filter(({ name }) => positionals.length === 0 || positionals.includes(name));
for (const core of chosen) {
  for (const binary of compileBinaries(core)) {
    const { path, bytes } = binary;
    console.log(`${path}: ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
    if (!values.check) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), bytes);
    } else if (!isCommitted(binary)) {
      console.error(`${path} is missing or out of date: run \`npm run wasm\` and commit it.`);
      process.exitCode = 1;
    }
  }
}
