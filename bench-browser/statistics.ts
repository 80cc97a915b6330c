/** Medians, because timing noise is one-sided and has a long tail. */

export interface Estimate {
  readonly median: number;
  /** Holds the true median with at least 95% confidence. Fewer than 6 samples give none. */
  readonly interval: readonly [low: number, high: number] | undefined;
}

const TAIL_PROBABILITY = 0.025;

/**
 * The largest k for which the k-th least and the k-th greatest of `count` samples bound the median.
 * The number of samples below the median is Binomial(count, 1/2), whatever their distribution.
 */
function boundingRank(count: number): number {
  let logTerm = -count * Math.LN2; // 2^-count itself underflows past 1,074 samples
  let tail = 0;
  for (let rank = 0; ; rank++) {
    tail += Math.exp(logTerm);
    if (tail > TAIL_PROBABILITY) return rank;
    logTerm += Math.log((count - rank) / (rank + 1));
  }
}

export function estimate(samples: readonly number[]): Estimate {
  const count = samples.length;
  if (count === 0) throw new RangeError('A median needs at least one sample.');
  const sorted = [...samples].sort((a, b) => a - b);
  const rank = boundingRank(count);
  return {
    median: (sorted[(count - 1) >> 1] + sorted[count >> 1]) / 2,
    interval: rank === 0 ? undefined : [sorted[rank - 1], sorted[count - rank]],
  };
}

/** Divides round by round, so that a change in the machine's speed cancels. */
export function estimateRatio(times: readonly number[], reference: readonly number[]): Estimate {
  return estimate(times.map((time, round) => time / reference[round]));
}
