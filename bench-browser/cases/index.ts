/** Every benchmark case, in the order in which the cases run. */
import { BBS_CASES } from './bbs.ts';
import { BIG_JOB_CASES } from './big-jobs.ts';
import { BLS_CASES } from './bls.ts';
import type { Case } from './case.ts';
import { DELEGATION_CASES } from './delegation.ts';
import { GROUP_LAW_CASES } from './group-law.ts';
import { GROUP_SIGNATURE_CASES } from './group-signature.ts';
import { GROUP_CASES } from './groups.ts';
import { IBE_CASES } from './ibe.ts';
import { IBS_CASES } from './ibs.ts';
import { MIRACL_CASES } from './miracl.ts';
import { MPIN_CASES } from './mpin.ts';
import { PAIRING_CASES } from './pairings.ts';
import { PROOF_CASES } from './proofs.ts';

export const CASES: readonly Case[] = [
  ...PAIRING_CASES,
  ...GROUP_LAW_CASES,
  ...GROUP_CASES,
  ...IBS_CASES,
  ...MPIN_CASES,
  ...MIRACL_CASES,
  ...BLS_CASES,
  ...BBS_CASES,
  ...IBE_CASES,
  ...GROUP_SIGNATURE_CASES,
  ...DELEGATION_CASES,
  ...BIG_JOB_CASES,
  ...PROOF_CASES,
];
