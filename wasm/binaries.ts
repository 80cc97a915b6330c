/** Compiles the binaries that are committed for one core, and compares them with the commit. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from './compile.ts';
import type { CoreTarget } from './cores.ts';
import { root } from './toolchain.ts';

interface Binary {
  /** Where the binary is committed, from the project's root. */
  readonly path: string;
  readonly bytes: Buffer;
}

/** Compiles each build of the core, and of its probe if it has one. */
export function compileBinaries({
  name,
  curve,
  builds,
  goal,
  source,
  probe,
}: CoreTarget): Binary[] {
  const folders = Object.entries({ wasm: source, ...(probe && { 'tests/core/probes': probe }) });
  return builds.flatMap((build) =>
    folders.map(([folder, file]) => ({
      path: `${folder}/${name}${build}`,
      bytes: compile(file, curve ?? name, build, goal),
    })),
  );
}

export function isCommitted({ path, bytes }: Binary): boolean {
  const file = join(root, path);
  return existsSync(file) && bytes.equals(readFileSync(file));
}

/** Throws unless the core's sources compile to its committed binaries, byte for byte. */
export function checkBinaries(core: CoreTarget): void {
  const stale = compileBinaries(core).filter((binary) => !isCommitted(binary));
  if (stale.length === 0) return;
  const paths = stale.map(({ path }) => path).join(', ');
  throw new Error(`Missing or out of date: ${paths}. Run \`npm run wasm\` and commit the result.`);
}
