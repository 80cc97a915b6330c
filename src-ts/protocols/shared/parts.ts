/** The pieces that keys, signatures and hash inputs are made of. */
import { isBytes } from '../../api/bytes.ts';

/** Bytes, or a value that stands for its encoding: compressed, if it is a point. */
export type Part = Uint8Array | { toBytes(): Uint8Array };

/** Lends the bytes of `parts` to `use`, and then wipes those that were encoded for it. */
export function withBytes<T>(parts: readonly Part[], use: (encoded: Uint8Array[]) => T): T {
  const encoded = parts.map((part) => (isBytes(part) ? part : part.toBytes()));
  try {
    return use(encoded);
  } finally {
    for (const [i, bytes] of encoded.entries()) if (bytes !== parts[i]) bytes.fill(0);
  }
}

/** One new array, which the caller wipes if a part is secret. */
export function join(parts: readonly Part[]): Uint8Array<ArrayBuffer> {
  return withBytes(parts, (encoded) => {
    const joined = new Uint8Array(encoded.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const bytes of encoded) {
      joined.set(bytes, at);
      at += bytes.length;
    }
    return joined;
  });
}
