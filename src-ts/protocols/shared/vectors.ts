/** Loads the vectors for a scheme whose options include those of `loadVectors`. */
import type { Fields } from '../../api/options.ts';
import type { PairingCurve } from '../../api/types.ts';
import { loadVectors } from '../../api/vectors/load.ts';
import type { VectorCurveName, VectorOptions, Vectors } from '../../api/vectors/types.ts';

/** The casts are safe, since `loadVectors` checks the curve and both options. */
export const loadVectorsWith = (
  curve: PairingCurve,
  { engine, module }: Fields<'engine' | 'module'>,
): Promise<Vectors> =>
  loadVectors(
    curve as PairingCurve<VectorCurveName>,
    {
      engine,
      module,
    } as VectorOptions,
  ) as Promise<Vectors>;
