/**
 * The EVM's elliptic-curve precompiles: EIP-196 and EIP-197 on bn254, and EIP-2537 on BLS12-381, in
 * the form that `@ethereumjs/evm` takes. The EVM charges the gas. See docs/guides/evm.md.
 * @module
 */
import { requireOptions } from '../api/options.ts';
import { refuseSurplus } from '../api/surplus.ts';
import type { LoadOptions } from '../api/types.ts';
import { load as loadBls12_381 } from '../curves/bls12-381.ts';
import { load as loadBn254 } from '../curves/bn254.ts';
import { loadVectorsWith } from '../protocols/shared/vectors.ts';
import { createBlsPrecompiles } from './bls12-381.ts';
import { createBn254Precompiles } from './bn254.ts';
import type { PrecompileOptions, Precompiles } from './types.ts';

export type * from './types.ts';

const MODULE_NAMES = ['bls12-381', 'vectors-bls12-381', 'bn254'] as const;

/** Loads both curves, and gives their precompiles. */
export function loadPrecompiles(options?: PrecompileOptions): Promise<Precompiles>;
export async function loadPrecompiles(
  options?: unknown,
  ...surplus: unknown[]
): Promise<Precompiles> {
  refuseSurplus('loadPrecompiles', 1, [options, ...surplus]);
  const { engine, modules } = requireOptions(options, ['engine', 'modules']);
  const given = requireOptions(modules ?? undefined, MODULE_NAMES);
  const optionsFor = (name: (typeof MODULE_NAMES)[number]): LoadOptions =>
    ({ engine, module: given[name] }) as LoadOptions;

  const [bls12_381, bn254] = await Promise.all([
    loadBls12_381(optionsFor('bls12-381')),
    loadBn254(optionsFor('bn254')),
  ]);
  const vectors = await loadVectorsWith(bls12_381, optionsFor('vectors-bls12-381'));
  return Object.freeze({
    bls: createBlsPrecompiles(bls12_381, vectors),
    bn254: createBn254Precompiles(bn254),
  });
}
