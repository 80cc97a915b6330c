/** A clock that moves when work is done, and by a nanosecond when read. It ticks in `tickMs`. */
export function fakeClock(tickMs = 1e-6) {
  let time = 0;
  return {
    now: () => Math.floor((time += 1e-6) / tickMs) * tickMs,
    elapsed: () => time,
    spend(ms: number) {
      time += ms;
    },
  };
}
