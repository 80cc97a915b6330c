/** `npm run wasm [curve…]`: rebuilds the committed binaries. With `--check`, compares instead. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { allCurves } from '../src-ts/codegen/all-curves.ts';
import { type Build, BUILDS, compile } from './compile.ts';
import { root } from './toolchain.ts';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const known = allCurves.map(({ name }) => name);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown !== undefined)
  throw new Error(`No curve is named ${unknown}: try ${known.join(', ')}.`);

for (const curve of positionals.length > 0 ? positionals : known) {
  const targets = (Object.keys(BUILDS) as Build[]).flatMap((build) => [
    { source: 'src-c/core.c', target: `wasm/${curve}${build}`, build },
    { source: 'tests/core/probe.c', target: `tests/core/probes/${curve}${build}`, build },
  ]);
  for (const { source, target, build } of targets) {
    const binary = compile(source, curve, build);
    const file = join(root, target);
    console.log(`${target}: ${binary.length} bytes, ${gzipSync(binary).length} gzipped`);
    if (!values.check) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, binary);
    } else if (!existsSync(file) || !binary.equals(readFileSync(file))) {
      console.error(`${target} is not what the sources build: run \`npm run wasm\` and commit it.`);
      process.exitCode = 1;
    }
  }
}
