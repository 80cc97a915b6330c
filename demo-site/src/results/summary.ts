/** What the page and the server agree on. */
import { CASES } from '../../../bench-browser/cases/index.ts';
import { chooseContenders, LIBRARIES } from '../../../bench-browser/libraries/index.ts';
import { ENGINES } from '../../../bench-browser/libraries/library.ts';

export { CURVES } from '../../../bench-browser/libraries/library.ts';

/** Titles by id. */
export const OPERATIONS: ReadonlyMap<string, string> = new Map(
  CASES.map(({ id, title }) => [id, title]),
);

/** The version of each library that the site times, by name. */
export const VERSIONS: ReadonlyMap<string, string> = new Map(
  chooseContenders(LIBRARIES, ENGINES).map(({ name, version }) => [name, version]),
);

export const PLATFORMS_PER_PAGE = 6;

export interface Filter {
  readonly curve: string;
  readonly operation: string;
  /** Empty for all. */
  readonly library: string;
  /** Words that must all be found in the names of the device, the browser and the system. */
  readonly search: string;
}

/** One version of a library, on one platform. */
export interface Series {
  readonly library: string;
  readonly version: string;
  readonly medianMs: number;
  /** For visitors' runs, the quartiles. For a single measured run, its confidence interval. */
  readonly rangeMs: readonly [low: number, high: number] | null;
  readonly runs: number;
  /** How many of them were in a hidden tab, or throttled. */
  readonly flagged: number;
}

export interface Platform {
  readonly device: string | null;
  readonly browser: string;
  readonly os: string | null;
  /** Fastest first. */
  readonly series: readonly Series[];
}

export interface Summary {
  /** Counted from 1, and never past the last. */
  readonly page: number;
  readonly pages: number;
  readonly platformCount: number;
  readonly platforms: readonly Platform[];
}

export const byMedian = (a: Series, b: Series): number => a.medianMs - b.medianMs;

export function searchWords(search: string): string[] {
  return (
    search
      .normalize()
      .toLowerCase()
      .match(/[^\s\p{Cc}]+/gu) ?? []
  );
}

/** The same for every spelling of a platform. The format allows no line break in a name. */
export function platformKey({ device, browser, os }: Omit<Platform, 'series'>): string {
  return [device, browser, os].map((name) => searchWords(name ?? '').join(' ')).join('\n');
}
