/** Runs a proof's long steps, on a pool or on the calling thread, and counts their progress. */
import { wrongType } from '../../../api/arguments.ts';
import { inSlices, type JobOptions, nextTask, stopIfCancelled } from '../../../api/jobs.ts';
import { isAbsent } from '../../../api/options.ts';
import type { PairingCurve, PointGroupName } from '../../../api/types.ts';
import type { NttOptions, PointOf, PointVector, ScalarVector } from '../../../api/vectors/types.ts';
import { RUN_BATCH } from '../../shared/async-batch.ts';
import type { AnyPoint } from '../../shared/sides.ts';

/** Terms between two pauses of the calling thread. Halving it would cost a tenth of the speed. */
const SLICE = 2 ** 14;

type Transform = (scalars: ScalarVector, options: NttOptions & JobOptions) => Promise<ScalarVector>;

/** The methods of a pool that a proof uses. The prover imports none of the pool's code. */
export interface Workers {
  msmVartime<G extends PointGroupName>(
    points: PointVector<string, G>,
    scalars: ScalarVector,
    options: JobOptions,
  ): Promise<PointOf<string, G>>;
  ntt: Transform;
  intt: Transform;
}

function callingThread(curve: PairingCurve): Workers {
  const transformer =
    (name: 'ntt' | 'intt'): Transform =>
    async (scalars, { signal, onProgress, ...options }) => {
      await nextTask();
      stopIfCancelled(signal);
      const result = scalars[name](options);
      onProgress?.({ done: scalars.length, total: scalars.length });
      return result;
    };

  async function msmVartime(
    points: PointVector,
    scalars: ScalarVector,
    options: JobOptions,
  ): Promise<AnyPoint> {
    const run = (start: number, end: number): AnyPoint =>
      points.slice(start, end).msmVartime(scalars.slice(start, end));
    const sums = await inSlices({ length: points.length, slice: SLICE, run }, options);
    return sums.reduce((sum, part) => sum.add(part), curve[points.group].identity);
  }

  return { msmVartime, ntt: transformer('ntt'), intt: transformer('intt') } as Workers;
}

export function readWorkers(curve: PairingCurve, pool: unknown): Workers {
  if (isAbsent(pool)) return callingThread(curve);
  if (RUN_BATCH in Object(pool)) return pool as Workers;
  throw wrongType('`pool`', 'the result of `await createPool()`', pool);
}

/** The progress of steps that run side by side, as one count. */
export interface Progress {
  /** The options for one step, each of whose items is `weight` units of the total. */
  step(weight: number): JobOptions;
  /** Makes the steps that are still running stop at their next report, unheard. */
  end(): void;
}

export function trackProgress(total: number, { signal, onProgress }: JobOptions): Progress {
  const ended = { aborted: false };
  let done = 0;
  return {
    step(weight) {
      let counted = 0;
      return {
        signal,
        onProgress(progress) {
          stopIfCancelled(ended);
          done += weight * (progress.done - counted);
          counted = progress.done;
          onProgress?.({ done, total });
        },
      };
    },
    end() {
      ended.aborted = true;
    },
  };
}
