/** `npm run check:core`: every check that needs the C toolchain. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { curves } from '../src-ts/codegen/curves.ts';
import { checkConstantTime, checkTracer } from './trace/constant-time.ts';
import { languageFlags } from './compile.ts';
import { clangTools, emscripten, root, run } from './toolchain.ts';

const tools = join(clangTools(), 'bin');

function checkFormat(): void {
  const sources = ['src-c', 'tests/core'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.[ch]$/.test(file) && !file.startsWith('generated'))
      .map((file) => join(folder, file)),
  );
  run(join(tools, 'clang-format'), ['--dry-run', '--Werror', ...sources]);
}

function lint(curve: string): void {
  // clang-tidy comes without the compiler's own headers, such as stdint.h.
  const headers = execFileSync(join(emscripten(), 'bin/clang'), ['-print-resource-dir']);
  const target = ['--target=wasm32', '-ffreestanding', `-resource-dir=${String(headers).trim()}`];
  const flags = [...languageFlags(curve), ...target];
  run(join(tools, 'clang-tidy'), ['--quiet', 'src-c/core.c', 'tests/core/probe.c', '--', ...flags]);
}

/** Builds natively, since the sanitisers and the checked build's large values need a real stack. */
function checkBounds(curve: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'pairlight-'));
  const program = join(folder, 'checked');
  try {
    const checks = [
      '-DPAIRLIGHT_CHECKED',
      '-ftrivial-auto-var-init=pattern', // so that reading an unset value traps too
      '-fsanitize=address,undefined',
      '-fno-sanitize-recover=all',
    ];
    const flags = [...languageFlags(curve), ...checks, '-O1', '-g'];
    run(process.env.CC ?? 'cc', [...flags, 'tests/core/checked.c', '-o', program]);
    run(program, []);
    if (spawnSync(program, ['overflow']).status === 0) {
      throw new Error('The checked build missed a bound that was passed on purpose.');
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.log('Format');
checkFormat();
for (const { name } of curves) {
  console.log(`Lint and bounds: ${name}`);
  lint(name);
  checkBounds(name);
}
console.log('The committed binaries');
run(process.execPath, [...process.execArgv, 'wasm/build.ts', '--check']);
console.log('The tracer');
checkTracer();
for (const { name } of curves) await checkConstantTime(name);
