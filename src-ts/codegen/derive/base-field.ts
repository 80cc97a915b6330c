/** What Fp needs besides its modulus, to take square roots. */
import { slidingWindows } from '../math/chains.ts';
import type { PrimeField } from './prime-field.ts';

export interface BaseField extends PrimeField {
  /** For the power (p - 3)/4. */
  readonly inverseSqrtChain: readonly (readonly [squarings: number, power: number])[];
}

export const withRoots = (fp: PrimeField): BaseField => ({
  ...fp,
  inverseSqrtChain: slidingWindows((fp.modulus - 3n) / 4n, 5),
});
