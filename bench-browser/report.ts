/** What a run returns: plain data, fit for JSON and for `postMessage`. */
import type { Estimate } from './statistics.ts';
import type { Schedule } from './timing.ts';

export interface Timing {
  readonly library: string;
  /** Set when this times the case's baseline, whose id it is. */
  readonly baseline: string | undefined;
  readonly note: string | undefined;
  /** Milliseconds an operation, round by round. */
  readonly samples: readonly number[];
  readonly ms: Estimate;
  /** This time over that of the case's first timing, which itself has no ratio. */
  readonly ratio: Estimate | undefined;
}

export interface Omission {
  readonly library: string;
  readonly kind: 'skipped' | 'failed';
  readonly reason: string;
}

export interface CaseReport {
  readonly id: string;
  readonly title: string;
  readonly timings: readonly Timing[];
  readonly omissions: readonly Omission[];
}

export interface LibraryReport {
  readonly name: string;
  readonly version: string;
  /** Why it could not be loaded. */
  readonly error: string | undefined;
  /** Fetching, compiling and setting up. Code that libraries share is charged to the first. */
  readonly startUpMs?: number;
  /** Why it was left out, which is no failure. */
  readonly skipped?: string;
}

export interface Report {
  readonly curve: string;
  /** Its `rounds` are the fewest that any case ran. */
  readonly schedule: Schedule;
  readonly timerResolutionMs: number;
  readonly libraries: readonly LibraryReport[];
  readonly cases: readonly CaseReport[];
}

export function hasFailures({ libraries, cases }: Report): boolean {
  return (
    libraries.some(({ error }) => error !== undefined) ||
    cases.some(({ omissions }) => omissions.some(({ kind }) => kind === 'failed'))
  );
}
