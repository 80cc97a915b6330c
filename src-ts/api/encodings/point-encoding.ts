import type { AffineBytes } from '../../engine/engine.ts';

/** A parsed point, not yet validated. Coordinates are in the order that engines take. */
export type ParsedPoint =
  | { readonly form: 'identity' }
  | { readonly form: 'affine'; readonly coordinates: Uint8Array }
  | { readonly form: 'compressed'; readonly x: Uint8Array; readonly isLarger: number };

/** A wire format for points. `degree` is 1 in G1 and 2 in G2. */
export interface PointEncoding {
  /** Takes over `affine.coordinates`. */
  write(affine: AffineBytes, compressed: boolean, degree: number): Uint8Array<ArrayBuffer>;
  /** Takes over `bytes`, whose length is known to fit `compressed`. Throws on bad flags. */
  parse(bytes: Uint8Array, compressed: boolean, degree: number, role: string): ParsedPoint;
}

/** Turns c0 ‖ c1 into c1 ‖ c0, or back, in place in each of `count` coordinates. */
export function swapCoefficients(bytes: Uint8Array, count: number, degree: number): void {
  if (degree === 1) return;
  const width = bytes.length / count / 2;
  for (let start = 0; start < bytes.length; start += 2 * width) {
    for (let i = start; i < start + width; i++) {
      const low = bytes[i];
      bytes[i] = bytes[i + width];
      bytes[i + width] = low;
    }
  }
}
