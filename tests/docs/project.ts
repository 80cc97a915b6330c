/** Sets up a folder like a reader's project, with the built package and the examples' other imports. */
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import peers from '../../bench-browser/peers/package.json' with { type: 'json' };
import manifest from '../../package.json' with { type: 'json' };
import { CHECKOUT } from './blocks.ts';

/** The packages of each folder of the checkout. */
const PACKAGES = {
  '.': { ...manifest.dependencies, ...manifest.devDependencies },
  'bench-browser/peers': peers.devDependencies,
};

export function installPackages(folder) {
  mkdirSync(join(folder, 'node_modules'));
  const link = (target, name) =>
    symlinkSync(target, join(folder, 'node_modules', name), 'junction');
  link(CHECKOUT, 'pairlight');
  for (const [owner, packages] of Object.entries(PACKAGES)) {
    for (const nameOrScope of new Set(Object.keys(packages).map((name) => name.split('/')[0]))) {
      link(join(CHECKOUT, owner, 'node_modules', nameOrScope), nameOrScope);
    }
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
}
