/** Times one row, and writes its result as lines of text. It runs in Node and in a page. */
import { formatInterval, formatRatio, formatTime } from '../format.ts';
import { estimate, estimateRatio } from '../statistics.ts';
import { interleave } from '../timing.ts';
import type { Row } from './rows.ts';

/** A ratio says how many times as fast an operation is as the last of the row. */
export async function measure(name: string, row: Row, rounds: number): Promise<string> {
  const operations = await row();
  const schedule = { rounds, warmUpMs: 300, batchMs: 50 };
  const samples = await interleave(Object.values(operations), schedule, () => performance.now());
  const lines = Object.keys(operations).map((label, i) => {
    const ratio = estimateRatio(samples[samples.length - 1], samples[i]);
    const compared =
      i < samples.length - 1 ? `${formatRatio(ratio)} (${formatInterval(ratio)})` : '';
    return `${name.padEnd(18)}${label.padEnd(26)}${formatTime(estimate(samples[i])).padStart(10)}  ${compared}`;
  });
  return lines.join('\n');
}
