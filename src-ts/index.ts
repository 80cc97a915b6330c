/**
 * The error class and the types that every entry point shares. Curves and protocols have entry
 * points of their own, such as `pairlight/bls12-381` and `pairlight/ibs`.
 * @module
 */
export { PairlightError, type PairlightErrorCode } from './errors.ts';
export type * from './api/types.ts';
export type * from './api/classic/types.ts';
export type * from './protocols/ecc/types.ts';
