import { CASES } from '../../../bench-browser/cases/index.ts';
import { DEFAULT_SCHEDULE, runBenchmark } from '../../../bench-browser/harness.ts';
import { chooseContenders } from '../../../bench-browser/libraries/index.ts';
import type { BenchmarkEvent, BenchmarkRequest } from './messages.ts';

const send = (event: BenchmarkEvent): void => self.postMessage(event);

self.addEventListener('message', ({ data: request }: MessageEvent<BenchmarkRequest>) => {
  const plan = {
    curve: request.curve,
    contenders: chooseContenders(request.libraries, request.engines),
    cases: CASES.filter(({ id }) => request.caseIds.includes(id)),
    schedule: DEFAULT_SCHEDULE,
  };
  runBenchmark(plan, { onProgress: (fraction) => send({ type: 'progress', fraction }) }).then(
    (report) => send({ type: 'done', report }),
    (error: unknown) => send({ type: 'failed', error: error as Error }),
  );
});
