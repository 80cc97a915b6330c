import type { Case } from './case.ts';
import { GROUP_CASES } from './groups.ts';
import { IBS_CASES } from './ibs.ts';
import { MIRACL_CASES } from './miracl.ts';
import { MPIN_CASES } from './mpin.ts';
import { PAIRING_CASES } from './pairings.ts';

export const CASES: readonly Case[] = [
  ...PAIRING_CASES,
  ...GROUP_CASES,
  ...IBS_CASES,
  ...MPIN_CASES,
  ...MIRACL_CASES,
];
