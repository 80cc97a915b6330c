/** Runs `start` on first use and shares its result. A failure is not kept: the next use retries. */
export function lazy<T>(start: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () =>
    (result ??= start().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}
