/** Native builds under the sanitisers, which with the checked build's values need a real stack. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { languageFlags } from '../compile.ts';
import { inScratch } from '../scratch.ts';
import { clang, run } from '../toolchain.ts';

const SANITISERS = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all', '-O1', '-g1'];

/** Builds a program with 'gcc' or 'clang', and lends it to `use`. */
export function withSanitised(
  source: string,
  core: string,
  compiler: string,
  flags: string[],
  use: (program: string) => void,
): void {
  inScratch((folder) => {
    const program = join(folder, 'checked');
    run(compiler === 'clang' ? clang() : (process.env.CC ?? 'gcc'), [
      ...[...languageFlags(core), ...SANITISERS, ...flags],
      '-ftrivial-auto-var-init=pattern', // so that reading an unset value traps too
      ...[source, '-o', program],
    ]);
    use(program);
  });
}

/** `flags` selects a variant of the core. */
export function checkBounds(
  source: string,
  curve: string,
  compiler: string,
  ...flags: string[]
): void {
  withSanitised(source, curve, compiler, [...flags, '-DPAIRLIGHT_CHECKED'], (program) => {
    run(program, []);
    if (spawnSync(program, ['overflow']).status === 0) {
      throw new Error('The checked build missed a bound that was passed on purpose.');
    }
  });
}

/** Runs libFuzzer on the decoders. An input that fails is left in the checkout, as crash-*. */
export function fuzz(source: string, curve: string, ...options: string[]): void {
  inScratch((folder) => {
    const program = join(folder, 'fuzz');
    const flags = [...languageFlags(curve), ...SANITISERS, '-fsanitize=fuzzer'];
    run(clang(), [...flags, source, '-o', program]);
    run(program, ['-max_len=600', '-len_control=0', '-verbosity=0', '-print_funcs=0', ...options]);
  });
}
