/**
 * The cases that a library skips, with the reasons. They are kept apart from the adapters,
 * so that a page can list the skips without downloading the libraries.
 */
import { VECTOR_CASES } from '../cases/big-jobs.ts';
import { PROOF_CASES } from '../cases/proofs.ts';
import type { CurveName } from './library.ts';

/** Keyed by case id: the reason why a library does not run the case. */
export type Skips = Readonly<Partial<Record<string, string>>>;

const MCL_ON_BN = {
  'g1-hash': 'it hashes to this curve by another method',
  'g2-hash': 'it hashes to this curve by another method',
};

const NOBLE_ON_BN254 = {
  'g1-hash': 'it cannot hash to this curve',
  'g2-hash': 'it cannot hash to this curve',
  'g1-decode': 'it has no compressed format for this curve',
  'g2-decode': 'it has no compressed format for this curve',
};

export const plainWasmSkips = (): Skips =>
  Object.fromEntries(
    [...VECTOR_CASES, ...PROOF_CASES].map(({ id }) => [
      id,
      'vectors would still load their SIMD build',
    ]),
  );

export const mclSkips = (curve: CurveName): Skips => (curve === 'bls12-381' ? {} : MCL_ON_BN);

export const nobleSkips = (curve: CurveName): Skips => ({
  'g1-msm': 'it takes over a second a call',
  ...(curve === 'bn254' && NOBLE_ON_BN254),
});
