/** Counts requests by address, in memory alone, and starts afresh with each window of time. */

export interface Limits {
  readonly windowMs: number;
  readonly requestsPerAddress: number;
  /** Bounds the memory. Newcomers then wait, since to forget an address would reset its count. */
  readonly addresses: number;
}

/** Gives 0 if the request may go on, and otherwise the seconds to wait. */
export type RateLimit = (address: string) => number;

export function createRateLimit({ windowMs, requestsPerAddress, addresses }: Limits): RateLimit {
  const counts = new Map<string, number>();
  let windowEnd = 0;

  return (address) => {
    if (counts.size === 0) {
      windowEnd = performance.now() + windowMs;
      // A timer, so that addresses are forgotten even if nobody else comes.
      setTimeout(() => counts.clear(), windowMs).unref();
    }
    const count = counts.get(address) ?? 0;
    if (count >= requestsPerAddress || (count === 0 && counts.size >= addresses)) {
      return Math.max(1, Math.ceil((windowEnd - performance.now()) / 1000));
    }
    counts.set(address, count + 1);
    return 0;
  };
}
