/** The pinned C toolchain, installed on first use and kept in a cache outside the checkout. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from './package.json' with { type: 'json' };

const EMSCRIPTEN = '4.0.9';
/** Pinned too: Emscripten's package accepts any LLVM 21, but the binaries must be reproducible. */
const LLVM = '21.1.8';

export const root = fileURLToPath(new URL('..', import.meta.url));

const cache =
  process.env.PAIRLIGHT_TOOLCHAIN ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'pairlight');

/** Runs a tool from the project's root, so that no absolute path can reach a binary. */
export function run(tool: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): void {
  execFileSync(tool, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } });
}

/** Returns the folder of a conda-forge package, installing it first if it is absent or partial. */
export function condaPackage(name: string, version: string, ...pins: string[]): string {
  const prefix = join(cache, `${name}-${version}`);
  const stamp = join(prefix, '.installed');
  if (existsSync(stamp)) return prefix;

  const installer = ['micromamba', 'mamba', 'conda'].find(
    (candidate) => spawnSync(candidate, ['--version']).status === 0,
  );
  if (installer === undefined) {
    throw new Error(
      `${name} ${version} comes from conda-forge: put micromamba, mamba or conda on PATH. ` +
        'Only work on the C core needs it.',
    );
  }
  console.log(`Installing ${name} ${version} in ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run(installer, [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    ...channel,
    `${name}=${version}`,
    ...pins,
  ]);
  writeFileSync(stamp, '');
  return prefix;
}

export const emscripten = (): string =>
  condaPackage('emscripten', EMSCRIPTEN, `clang=${LLVM}`, `lld=${LLVM}`);

/** The clang that comes with Emscripten. It also compiles for the host machine and for ARM. */
export const clang = (): string => join(emscripten(), 'bin/clang');

export const clangTools = (): string => condaPackage('clang-tools', LLVM);

/**
 * Returns the folder of the Binaryen version that wasm/package.json pins, installing it if needed.
 * The Binaryen that comes with Emscripten's package is too old for that Emscripten.
 */
export function binaryen(): string {
  const folder = join(root, 'wasm/node_modules/binaryen');
  const installed = join(folder, 'package.json');
  const { version } = existsSync(installed)
    ? (JSON.parse(readFileSync(installed, 'utf8')) as { version: string })
    : { version: 'none' };
  if (version !== manifest.devDependencies.binaryen) {
    run('npm', ['ci', '--prefix', 'wasm', '--include=dev', '--no-audit', '--no-fund']);
  }
  return folder;
}

/**
 * Each of Binaryen's tools is megabytes of wasm that run for about a second. Optimising them would
 * take three times as long again, so V8 is held to Liftoff, its baseline compiler.
 */
export function runBinaryen(tool: string, args: readonly string[]): void {
  run(process.execPath, ['--liftoff-only', join(binaryen(), 'bin', tool), ...args]);
}
