/**
 * Ethereum's KZG commitments: the blobs of EIP-4844 and the cells of EIP-7594, on BLS12-381.
 *
 *     commitment   C = f(τ)·g1, for a blob's polynomial f and the setup's secret τ
 *     proof        π = q(τ)·g1, where q = (f − y)/(X − z), shows that f(z) = y
 *     check        e(π, τ·g2) = e(C − y·g1 + z·π, g2)
 *
 * The loaded object works as it is in ethereumjs, viem and ethers. See docs/schemes/kzg.md.
 * @module
 */
import { requireOptions } from '../../api/options.ts';
import { publicObject, refuseSurplus } from '../../api/surplus.ts';
import type { Binary, PairingCurve } from '../../api/types.ts';
import type { VectorOptions } from '../../api/vectors/types.ts';
import { requireCurve } from '../shared/curve.ts';
import { loadVectorsWith } from '../shared/vectors.ts';
import { createFoldingEvaluator } from './fold-blob.ts';
import { createKzg } from './methods.ts';
import { readSetupBytes } from './setup/forms.ts';
import { loadSetup } from './setup/index.ts';
import { MAINNET_TAU } from './setup/mainnet.ts';
import type { Kzg, KzgVerifier, TrustedSetup } from './types.ts';
import { createBlobVerifier } from './verify-blobs.ts';

export type { VectorOptions };
export type * from './types.ts';

/**
 * Loads KZG with a trusted setup: an object, or the text or bytes of a JSON file or of c-kzg's
 * trusted_setup.txt. The options are those of `loadVectors`.
 */
export function loadKzg(
  curve: PairingCurve<'bls12-381'>,
  trustedSetup: TrustedSetup | string | Binary,
  options?: VectorOptions,
): Promise<Kzg>;
export async function loadKzg(
  curve: PairingCurve,
  trustedSetup: unknown,
  options?: unknown,
  ...surplus: unknown[]
): Promise<Kzg> {
  refuseSurplus('loadKzg', 3, [curve, trustedSetup, options, ...surplus]);
  requireCurve(curve, 'loadKzg', ['bls12-381']);
  const settings = requireOptions(options, ['engine', 'module']);
  const bytes = readSetupBytes(trustedSetup);
  const vectors = await loadVectorsWith(curve, settings);
  return createKzg(curve, vectors, loadSetup(curve, vectors, bytes));
}

/** Verifies mainnet's proofs of points and blobs, with no setup or vectors to load. */
export function kzgVerifier(curve: PairingCurve<'bls12-381'>): KzgVerifier;
export function kzgVerifier(curve: PairingCurve, ...surplus: unknown[]): KzgVerifier {
  refuseSurplus('kzgVerifier', 1, [curve, ...surplus]);
  requireCurve(curve, 'kzgVerifier', ['bls12-381']);
  const tau = curve.G2.fromBytes(MAINNET_TAU);
  return publicObject(createBlobVerifier(curve, tau, createFoldingEvaluator(curve)));
}
