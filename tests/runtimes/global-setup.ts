/**
 * Vitest's global set-up for the runtime checks. It packs the package, and installs it in an empty
 * project, once for all the checks. They get the paths from `inject('tarball')` and
 * `inject('plainProject')`.
 */
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { CHECKOUT, copyCheckout } from '../package/sandbox.ts';
import { NODE_VERSIONS, nodeBinary } from './node-versions.ts';

export default async function setUp({ provide }) {
  // Several checks use these. Install them here, so that two checks never race to install one.
  for (const version of NODE_VERSIONS) nodeBinary(version);

  const root = mkdtempSync(join(tmpdir(), 'pairlight-packed-'));

  // `npm pack` would run `prepare`, which empties and rebuilds dist/ while other checks read it.
  // So pack a copy that has the built dist/ and no scripts.
  const copy = join(root, 'package');
  await copyCheckout(copy);
  cpSync(join(CHECKOUT, 'dist'), join(copy, 'dist'), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  execFileSync('npm', ['pack', '--silent'], { cwd: copy });
  const tarball = join(copy, `pairlight-${manifest.version}.tgz`);
  provide('tarball', tarball);

  const plainProject = join(root, 'app');
  mkdirSync(plainProject);
  writeFileSync(join(plainProject, 'package.json'), '{ "type": "module" }');
  const install = ['install', '--no-audit', '--no-fund', '--prefer-offline', tarball];
  execFileSync('npm', install, { cwd: plainProject });
  provide('plainProject', plainProject);
  return () => rmSync(root, { recursive: true });
}
