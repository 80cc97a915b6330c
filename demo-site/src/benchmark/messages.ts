/** What the page and the benchmark's worker say to each other. */
import type { LibraryName } from '../../../bench-browser/libraries/index.ts';
import type { CurveName, EngineName } from '../../../bench-browser/libraries/library.ts';
import type { Report } from '../../../bench-browser/report.ts';

export interface BenchmarkRequest {
  readonly curve: CurveName;
  readonly libraries: readonly LibraryName[];
  readonly engines: readonly EngineName[];
  readonly caseIds: readonly string[];
}

export type BenchmarkEvent =
  | { readonly type: 'progress'; readonly fraction: number }
  | { readonly type: 'done'; readonly report: Report }
  | { readonly type: 'failed'; readonly error: Error };
