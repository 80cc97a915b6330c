/** Makes a pairing curve's `load`. */
import type { CurveParameters, PairingEngine } from '../engine/engine.ts';
import { createWasmEngine } from '../engine/wasm/engine.ts';
import type { PointEncoding } from './encodings/point-encoding.ts';
import { bytesToHex } from './hex.ts';
import { type EngineSources, loaderOf } from './loader.ts';
import { createPairingCurve } from './pairing-curve.ts';
import type { LoadOptions, PairingCurve } from './types.ts';

export interface CurveDefinition<C extends string> extends EngineSources<PairingEngine> {
  readonly parameters: CurveParameters<C>;
  readonly encoding: PointEncoding;
  /** The coordinates of three times G2's generator, in hex. */
  readonly knownAnswer: string;
}

export function createLoader<C extends string>(
  definition: CurveDefinition<C>,
): (options?: LoadOptions) => Promise<PairingCurve<C>> {
  const { parameters, encoding, knownAnswer } = definition;
  return loaderOf({
    ...definition,
    name: parameters.name,
    coreExport: 'miller_loop',
    createWasmEngine: (core): PairingEngine => createWasmEngine(core, parameters),
    givesKnownAnswer({ g2 }) {
      const tripled = g2.add(g2.double(g2.generator()), g2.generator());
      return bytesToHex(g2.toAffine(tripled).coordinates) === knownAnswer;
    },
    createApi: (engine, reason) => createPairingCurve(parameters, encoding, engine, reason),
  });
}
