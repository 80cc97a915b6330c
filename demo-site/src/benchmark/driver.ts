/** How a program runs the page's benchmark: `await window.runPairlightBenchmark({ ... })`. */
import type { BenchmarkResult } from '../../../bench-browser/result/index.ts';
import { runChoice } from './client.ts';
import { type Choice, QUICK_RUN } from './plan.ts';

declare global {
  interface Window {
    /** What is not given is as in the quick run. Nothing is drawn meanwhile. */
    runPairlightBenchmark?: (choice?: Partial<Choice>) => Promise<BenchmarkResult>;
  }
}

export function admitDrivers(): void {
  window.runPairlightBenchmark = (choice) => runChoice({ ...QUICK_RUN, ...choice });
}
