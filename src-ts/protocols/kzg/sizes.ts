/** The sizes of Ethereum's KZG, which are the same on every network. */

export const SCALAR_BYTES = 32;
/** A commitment or a proof: a compressed point of G1. */
export const POINT_BYTES = 48;

export const BLOB_SCALARS = 4096;
export const BLOB_BYTES = BLOB_SCALARS * SCALAR_BYTES;

export const CELL_SCALARS = 64;
export const CELL_BYTES = CELL_SCALARS * SCALAR_BYTES;

/** The cells hold a blob's polynomial at twice as many points as the blob does. */
export const EXTENDED_SCALARS = 2 * BLOB_SCALARS;
export const CELL_COUNT = EXTENDED_SCALARS / CELL_SCALARS;

/** Generates the scalars' multiplicative group. The roots of unity are its powers. */
export const GENERATOR = 7n;
