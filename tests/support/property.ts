import fc from 'fast-check';

const DEFAULT_SEED = 12381;

function readSeed(text) {
  if (!text) return DEFAULT_SEED;
  if (!/^-?\d{1,15}$/.test(text)) throw new Error('PAIRLIGHT_SEED must be a decimal integer.');
  return Number(text);
}

export const seed = readSeed(process.env.PAIRLIGHT_SEED);

/** `npm run fuzz` multiplies the number of draws. */
const EFFORT = Number(process.env.PAIRLIGHT_EFFORT ?? 1);

/** A slow property would otherwise shrink until the test timed out, and report nothing. */
const SHRINKING_MS = 10_000;

/**
 * Asserts a property, which fails by throwing, on `runs` draws from the list of `arbitraries`.
 * Each of `examples`, a list of arguments, is tried first and in addition.
 */
export function forAll(arbitraries, property, { runs = 100, examples = [] } = {}) {
  let deadline = Infinity;
  function attempt(...values) {
    if (Date.now() > deadline) return;
    try {
      property(...values);
    } catch (error) {
      if (!fc.PreconditionFailure.isFailure(error)) {
        deadline = Math.min(deadline, Date.now() + SHRINKING_MS);
      }
      throw error;
    }
  }

  const numRuns = EFFORT * runs + examples.length;
  report(fc.check(fc.property(...arbitraries, attempt), { seed, numRuns, examples }));
}

/** As `forAll`, for a property that may change a server's state, and so is not shrunk. */
export async function forAllAsync(arbitraries, property, { runs = 100 } = {}) {
  const options = { seed, numRuns: EFFORT * runs, endOnFailure: true };
  report(await fc.check(fc.asyncProperty(...arbitraries, property), options));
}

function report(details) {
  if (!details.failed) return;
  const setting = `PAIRLIGHT_SEED=${seed} PAIRLIGHT_EFFORT=${EFFORT}`;
  throw new Error(`Repeat with ${setting}\n${fc.defaultReportMessage(details)}`, {
    cause: details.errorInstance,
  });
}

/** `count` seeded values, for inputs too large to shrink. Put `seed` in the title of the test. */
export const sample = (arbitrary, count) =>
  fc.sample(arbitrary, { seed, numRuns: count, unbiased: true });
