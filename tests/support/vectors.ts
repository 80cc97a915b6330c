/** The one reader of the known-answer vectors, which lie beside the checkout and not in it. */
import { existsSync, readFileSync } from 'node:fs';
import { describe, test } from 'vitest';
import { hexToInteger } from '../model/encoding.ts';

const FOLDER = new URL('../../../shared/vectors/', import.meta.url);
const ABSENT = 'there is no ../shared/vectors beside the checkout';

const usualList = (file) =>
  Array.isArray(file) ? file : (file.cases ?? file.vectors ?? file.tests);

function standInForAbsent(path) {
  test('has its vectors', ({ skip }) => {
    if (process.env.PAIRLIGHT_REQUIRE_VECTORS === '1') {
      throw new Error(`PAIRLIGHT_REQUIRE_VECTORS is 1, but ${ABSENT}.`);
    }
    // Reporters may hide the console and the reason for a skip, but not this.
    process.stderr.write(`Skipping ${path}: ${ABSENT}.\n`);
    skip(ABSENT);
  });
}

/**
 * Makes a test of `check(vector, file)` for each case in the JSON file at `path`.
 * `select(cases, file)` may narrow or replace the file's list; an empty result is a failure.
 */
export function testVectors(path, check, select = (cases) => cases) {
  describe(path, () => {
    if (!existsSync(FOLDER)) return standInForAbsent(path);
    const file = JSON.parse(readFileSync(new URL(path, FOLDER), 'utf8'));
    const cases = select(usualList(file), file);
    if (!(cases?.length > 0)) throw new Error(`${path} has no cases to run.`);
    cases.forEach((vector, i) => {
      test(`${i} ${vector.name ?? vector.Name ?? ''}`.trim(), () => check(vector, file));
    });
  });
}

/** From hex; an element of Fp2 is `[c0, c1]` or `'c0,c1'`. */
export function parseCoordinate(written) {
  const integers = String(written).split(',').map(hexToInteger);
  return integers.length === 1 ? integers[0] : integers;
}

/** A point as the model has it. */
export const parsePoint = (P) => P && { x: parseCoordinate(P.x), y: parseCoordinate(P.y) };
