/** Times several operations against each other on a machine whose speed drifts. */

/** Milliseconds, as `performance.now` gives them. */
export type Clock = () => number;

/** `call` counts up from 0, and chooses the input. A promise is awaited before the next call. */
export type Operation = (call: number) => unknown;

export interface Schedule {
  readonly rounds: number;
  /** How long each operation runs, at least, before any time counts. */
  readonly warmUpMs: number;
  /** The shortest stretch of calls that is timed as one sample. */
  readonly batchMs: number;
}

/** A browser's clock may tick once a millisecond. Over 50 ticks, that is an error of 2%. */
const TICKS_PER_BATCH = 50;
/** The fewest samples that give a median a 95% interval. */
const FEWEST_ROUNDS = 6;
const TICKS_OBSERVED = 3;
const MAX_READS_PER_TICK = 10_000_000;

/** The smallest step that the clock was seen to take. */
export function timerResolution(clock: Clock): number {
  function nextStep(): number {
    const start = clock();
    for (let reads = 0; reads < MAX_READS_PER_TICK; reads++) {
      const step = clock() - start;
      if (step > 0) return step;
    }
    throw new Error('The clock stands still while code runs, so nothing can be timed here.');
  }
  return Math.min(...Array.from({ length: TICKS_OBSERVED }, nextStep));
}

/** `ms`, or longer if this clock cannot time so short a stretch. */
export const timeable = (ms: number, clock: Clock): number =>
  Math.max(ms, TICKS_PER_BATCH * timerResolution(clock));

/** Times one batch, in milliseconds a call. */
type Sampler = () => Promise<number>;

async function warmUp(operation: Operation, schedule: Schedule, clock: Clock): Promise<Sampler> {
  let call = 0;
  let batchSize = 1;
  async function timeBatch(): Promise<number> {
    const end = call + batchSize;
    const start = clock();
    while (call < end) {
      const result = operation(call++);
      if (result instanceof Promise) await result;
    }
    return clock() - start;
  }

  // The batch goes on growing while the optimising compiler makes each call faster.
  for (let spent = 0; ;) {
    const elapsed = await timeBatch();
    spent += elapsed;
    if (elapsed < schedule.batchMs) {
      batchSize = Math.ceil(batchSize * Math.min(2, (1.1 * schedule.batchMs) / elapsed));
    } else if (spent >= schedule.warmUpMs) {
      return async () => (await timeBatch()) / batchSize;
    }
  }
}

/**
 * For each operation, its milliseconds a call in each round. A round runs one batch of every
 * operation, and the next round starts one further along, so that none keeps a favoured place.
 * Once the clock has passed `deadline`, only the rounds that an interval needs are run.
 */
export async function interleave(
  operations: readonly Operation[],
  schedule: Schedule,
  clock: Clock,
  onRound?: (roundsDone: number) => void,
  deadline = Infinity,
): Promise<number[][]> {
  const batchMs = timeable(schedule.batchMs, clock);
  const samplers: Sampler[] = [];
  for (const run of operations) samplers.push(await warmUp(run, { ...schedule, batchMs }, clock));
  const samples = operations.map((): number[] => []);
  for (let round = 0; round < schedule.rounds; round++) {
    if (round >= FEWEST_ROUNDS && clock() > deadline) break;
    for (let turn = 0; turn < samplers.length; turn++) {
      const index = (round + turn) % samplers.length;
      samples[index].push(await samplers[index]());
    }
    onRound?.(round + 1);
  }
  return samples;
}
