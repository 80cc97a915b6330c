/** Loads the packages of peers/package.json, which only the long tests and `bench:proofs` install. */
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// This file also runs from dist/, so the folder is found from the top of the checkout.
const checkout = dirname(createRequire(import.meta.url).resolve('pairlight/package.json'));
const FOLDER = join(checkout, 'bench-browser/peers');

/** The caller declares the part of the package that it uses, so type-checking needs no install. */
export const requirePeer: (name: string) => unknown = createRequire(join(FOLDER, 'package.json'));

/** The path of a file in a package, such as `c-kzg/deps/c-kzg/trusted_setup.txt`. */
export const peerFile = (path: string): string => join(FOLDER, 'node_modules', path);
