/** Runs a list of any length in bounded memory: `run` on each span of `size`, joined in order. */
export function inChunks<T>(
  length: number,
  size: number,
  run: (start: number, end: number) => T,
  join: (a: T, b: T) => T,
): T {
  let result = run(0, Math.min(size, length));
  for (let start = size; start < length; start += size) {
    result = join(result, run(start, Math.min(start + size, length)));
  }
  return result;
}

/** Past these lengths, more terms in one go save little: the shared work is already small. */
export const CHUNK = { msm: 16, msmVartime: 16384, straus: 64, pairs: 32 };
