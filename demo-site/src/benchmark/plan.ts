/** What a visitor can choose to time, and the two ready-made runs. */
import { CASES } from '../../../bench-browser/cases/index.ts';
import { chooseContenders } from '../../../bench-browser/libraries/index.ts';
import { type CurveName, ENGINES } from '../../../bench-browser/libraries/library.ts';

/** milagro-crypto-js runs only in Node. */
export const CONTENDERS = chooseContenders(['pairlight', 'mcl-wasm', 'noble'], ENGINES);

export interface Choice {
  readonly curves: readonly CurveName[];
  /** As `CONTENDERS` names them. */
  readonly libraries: readonly string[];
  readonly caseIds: readonly string[];
}

export const PRESETS = {
  quick: ['pairing', 'pairing-check', 'ibs-sign', 'ibs-verify', 'mpin-prove', 'mpin-verify'],
  full: CASES.map(({ id }) => id),
} as const satisfies Record<string, readonly string[]>;

export const QUICK_RUN: Choice = {
  curves: ['bls12-381'],
  libraries: CONTENDERS.map(({ name }) => name),
  caseIds: PRESETS.quick,
};

/** The quick run aims at 21 seconds, which leaves a slow phone room to overrun and end within 30. */
const BUDGET_PER_CASE_MS = 3500;

/** For one curve. */
export const budgetMs = ({ caseIds }: Choice): number => BUDGET_PER_CASE_MS * caseIds.length;
