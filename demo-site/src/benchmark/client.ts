import type { Report } from '../../../bench-browser/report.ts';
import type { BenchmarkEvent, BenchmarkRequest } from './messages.ts';

/** Each run has a worker of its own, so that the page stays responsive and no run warms the next. */
export function runInWorker(
  request: BenchmarkRequest,
  onProgress: (fraction: number) => void,
): Promise<Report> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Report>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<BenchmarkEvent>) => {
      if (data.type === 'progress') onProgress(data.fraction);
      else if (data.type === 'done') resolve(data.report);
      else reject(data.error);
    });
    worker.addEventListener('error', () =>
      reject(new Error('The benchmark could not start. Reload the page and try again.')),
    );
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
