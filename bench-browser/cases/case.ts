import type { PairingCurve } from 'pairlight';
import type { CurveName, Library } from '../libraries/library.ts';
import type { Operation } from '../timing.ts';

/** A case, set up in one library. */
export interface Task {
  /** The only part that is timed. */
  readonly run: Operation;
  /** Runs one call, and writes its result as every other library would. */
  answer(call: number): string | Promise<string>;
}

export interface Case {
  readonly id: string;
  readonly title: string;
  /** How many items a call handles, when its time is reported by the item. */
  readonly itemsPerCall?: number;
  /** The plain way to do the same job. The first library runs it too, in the same rounds. */
  readonly baseline?: Case;
  /** Why this library does not run the case, if its own `skips` cannot know. */
  skip?(library: Library): string | undefined;
  /** The right answer, where it is known without asking a library. */
  expected?(call: number): string;
  /** Undefined when the library has no such feature. */
  setUp(library: Library): Task | undefined | Promise<Task | undefined>;
}

/** A task that takes `inputs` in turn, over and over. */
export function cycle<Input, Result>(
  inputs: readonly Input[],
  operation: (input: Input) => Result,
  describe: (result: Result, input: Input) => boolean | readonly bigint[],
): Task {
  const input = (call: number): Input => inputs[call % inputs.length];
  const run = (call: number): Result => operation(input(call));
  return { run, answer: (call) => String(describe(run(call), input(call))) };
}

/** A case that only pairlight runs. Its answer is whether the signature or proof verifies. */
export function protocolCase(
  id: string,
  title: string,
  setUp: (curve: PairingCurve<CurveName>) => Task | Promise<Task>,
): Case {
  return { id, title, expected: () => 'true', setUp: ({ curve }) => curve && setUp(curve) };
}

const isBls12_381 = (curve: PairingCurve): curve is PairingCurve<'bls12-381'> =>
  curve.name === 'bls12-381';

/** A `protocolCase` of a protocol that is defined on BLS12-381 alone. */
export function oneCurveCase(
  protocol: string,
  id: string,
  title: string,
  setUp: (curve: PairingCurve<'bls12-381'>) => Promise<Task>,
): Case {
  return {
    id,
    title,
    expected: () => 'true',
    skip: ({ curve }) =>
      curve && !isBls12_381(curve) ? `${protocol} is on bls12-381 alone` : undefined,
    setUp: ({ curve }) => (curve && isBls12_381(curve) ? setUp(curve) : undefined),
  };
}
