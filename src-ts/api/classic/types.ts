/** The arithmetic of a curve without a pairing. Its group is called `G1`, as on the others. */
import type { BytesOrHex, G1Point, PlainPointGroup, ScalarField, ScalarLike } from '../types.ts';

/** What every classic curve has. Its functions, and those of its groups, may be destructured. */
export interface ClassicCurve<C extends string, Group> {
  readonly name: C;
  /** An estimate, for the best attacks known. */
  readonly securityBits: number;
  readonly engine: 'wasm' | 'js';
  /** Why `'auto'` chose the JS engine; otherwise undefined. */
  readonly fallbackReason: string | undefined;
  readonly Fr: ScalarField<C>;
  /** The points of prime order, and the identity. */
  readonly G1: Group;
}

/** The group of a Weierstrass or Edwards curve. */
export type ClassicGroup<C extends string = string> = PlainPointGroup<C, 'G1', G1Point<C>>;

/** A point of a Montgomery curve, known by its x alone: it equals its negative, and has no sum. */
export interface XPoint<C extends string = string> {
  readonly curve: C;
  readonly group: 'G1';
  /** By the scalar as it is, with none of X25519's clamping. */
  mul(scalar: ScalarLike<C>): XPoint<C>;
  equals(other: XPoint<C>): boolean;
  isIdentity(): boolean;
  /** x in little-endian, as in RFC 7748. The identity is zero. */
  toBytes(): Uint8Array<ArrayBuffer>;
  toHex(): string;
  toAffine(): { readonly x: bigint };
}

export interface XGroup<C extends string = string> {
  readonly generator: XPoint<C>;
  readonly identity: XPoint<C>;
  readonly byteLength: number;
  /** Checks length, range, curve and subgroup. */
  fromBytes(bytes: BytesOrHex): XPoint<C>;
  /** Checks range, curve and subgroup. */
  fromAffine(coordinates: { readonly x: bigint }): XPoint<C>;
}
