/** One C file to one WebAssembly module: no libc, no imports, no glue. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratch } from './scratch.ts';
import { binaryen, emscripten, run, runBinaryen } from './toolchain.ts';

/** The stack comes first in memory, so that an overflow traps. The loader wipes all of it. */
const STACK_BYTES = 32 * 1024;

export function languageFlags(curve: string): string[] {
  return [
    '-std=c11',
    `-Isrc-c/generated/${curve}`,
    ...['-Wall', '-Wextra', '-Wshadow', '-Wvla', '-Wundef', '-Werror'],
    '-Wno-unused-function', // the templates offer more than any one curve uses
    '-Wno-unused-const-variable',
  ];
}

/** The builds of each binary, by what their file names end in. Vectors are only where we wrote them. */
export const BUILDS = {
  '.wasm': [],
  '.simd.wasm': ['-msimd128', '-fno-vectorize', '-fno-slp-vectorize'],
} as const;
export type Build = keyof typeof BUILDS;

export function compile(source: string, curve: string, build: Build): Buffer {
  const tools = join(emscripten(), 'bin');
  return inScratch((folder) => {
    const [object, module] = [join(folder, 'core.o'), join(folder, 'core.wasm')];
    const code = ['-O2', '-ffreestanding', '-fno-inline-functions', '-fno-unroll-loops'];
    run(
      join(tools, 'emcc'),
      [...languageFlags(curve), ...code, ...BUILDS[build], '-c', source, '-o', object],
      {
        EM_BINARYEN_ROOT: binaryen(),
      },
    );
    run(join(tools, 'wasm-ld'), [
      ...['--no-entry', '--stack-first', '-z', `stack-size=${STACK_BYTES}`, '--strip-debug'],
      ...['--export=__heap_base', '--export=__stack_high', object, '-o', module],
    ]);
    const passes = ['-O2', '--strip-producers', '--strip-target-features'];
    runBinaryen('wasm-opt', [...passes, module, '-o', module]);
    return readFileSync(module);
  });
}
