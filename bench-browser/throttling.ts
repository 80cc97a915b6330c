/** Notices a device that slows down during a run, from heat, a power saver or other work. */
import { type Clock, timeable } from './timing.ts';

const PROBE_BATCHES = 4;
const PROBE_BATCH_MS = 10;
const PROBE_STEPS = 20_000;
/** A turbo clock that settles costs less than this. */
const SLOWDOWN = 1.3;

// Kept between calls, so that the compiler cannot drop the loop.
let state = 1;

function spin(): void {
  let x = state;
  for (let i = 0; i < PROBE_STEPS; i++) x = Math.imul(x ^ (x >>> 15), 0x2c1b3c6d) ^ i;
  state = x;
}

/** The best time of a fixed piece of work. A passing interruption does not move the best. */
export function probeSpeed(clock: Clock): number {
  const batchMs = timeable(PROBE_BATCH_MS, clock);
  function timeBatch(): number {
    const start = clock();
    let calls = 0;
    for (; clock() - start < batchMs; calls++) spin();
    return (clock() - start) / calls;
  }
  return Math.min(...Array.from({ length: PROBE_BATCHES }, timeBatch));
}

/** Whether the device ended slower than it had been, or was so at two probes running. */
export function wasThrottled(probes: readonly number[]): boolean {
  const slow = probes.map((ms, i) => ms > SLOWDOWN * Math.min(...probes.slice(0, i)));
  return slow.some((isSlow, i) => isSlow && (slow.at(i + 1) ?? true));
}
