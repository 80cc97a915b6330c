/** Reads the known-answer vectors, which are in ../shared/vectors, outside the repository. */
import { existsSync, readFileSync } from 'node:fs';
import { describe, test } from 'vitest';
import { hexToInteger } from '../model/encoding.ts';

const FOLDER = new URL('../../../shared/vectors/', import.meta.url);
const ABSENT = 'there is no ../shared/vectors beside the checkout';

const casesOf = (file) => (Array.isArray(file) ? file : (file.cases ?? file.vectors ?? file.tests));

/** Stands in for the tests of an absent file. reporter.ts prints the reason for the skip once. */
function skipOrFail() {
  test('has its vectors', ({ skip }) => {
    if (process.env.PAIRLIGHT_REQUIRE_VECTORS === '1') {
      throw new Error(`PAIRLIGHT_REQUIRE_VECTORS is 1, but ${ABSENT}.`);
    }
    skip(`the published test vectors, because ${ABSENT}`);
  });
}

/**
 * Defines one test for each case in the JSON file at `path`, which calls `check(vector, file)`.
 * `select(cases, file)` may filter or replace the list of cases. An empty list is an error.
 */
export function testVectors(path, check, select = (cases) => cases) {
  describe(path, () => {
    if (!existsSync(FOLDER)) return skipOrFail();
    const file = JSON.parse(readFileSync(new URL(path, FOLDER), 'utf8'));
    const cases = select(casesOf(file), file);
    if (!(cases?.length > 0)) throw new Error(`${path} has no cases to run.`);
    cases.forEach((vector, i) => {
      test(`${i} ${vector.name ?? vector.Name ?? ''}`.trim(), () => check(vector, file));
    });
  });
}

/**
 * Defines a suite on the folder at `path`, by calling `define(read)`. `read(name)` parses a JSON file
 * of that folder, and gives the bytes of any other.
 */
export function describeVectorFolder(path, define) {
  describe(path, () => {
    if (!existsSync(FOLDER)) return skipOrFail();
    define((name) => {
      const bytes = readFileSync(new URL(`${path}/${name}`, FOLDER));
      return name.endsWith('.json') ? JSON.parse(String(bytes)) : bytes;
    });
  });
}

/** Parses a coordinate from hex. An element of Fp2 is written as `[c0, c1]` or `'c0,c1'`. */
export function parseCoordinate(written) {
  const integers = String(written).split(',').map(hexToInteger);
  return integers.length === 1 ? integers[0] : integers;
}

/** Parses a vector's point into the model's form: `{ x, y }`, or null for the identity. */
export const parsePoint = (P) => P && { x: parseCoordinate(P.x), y: parseCoordinate(P.y) };
