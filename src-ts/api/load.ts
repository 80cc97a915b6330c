/** Makes a curve's `load`: picks an engine, starts it once, and puts the API around it. */
import type { CurveParameters } from '../engine/engine.ts';
import { instantiate } from '../engine/wasm/instantiate.ts';
import { PairlightError } from '../errors.ts';
import { requireObject, wrongType } from './arguments.ts';
import type { PointEncoding } from './encodings/point-encoding.ts';
import { createPairingCurve } from './pairing-curve.ts';
import type { LoadOptions, PairingCurve } from './types.ts';

export interface CurveDefinition<C extends string> {
  readonly parameters: CurveParameters<C>;
  readonly encoding: PointEncoding;
  /** The core, in base64. */
  readonly binary: string;
}

function readOptions(options: unknown = {}): { engine: string; module: object | undefined } {
  const { engine = 'auto', module } = requireObject(options, 'The options', '{ engine, module }');
  if (engine !== 'auto' && engine !== 'wasm' && engine !== 'js') {
    throw new PairlightError('invalid-argument', "`engine` must be 'auto', 'wasm' or 'js'.");
  }
  const isModule = Object.prototype.toString.call(module) === '[object WebAssembly.Module]';
  if (module !== undefined && !isModule)
    throw wrongType('`module`', 'a WebAssembly.Module', module);
  return { engine, module: module as object | undefined };
}

export function createLoader<C extends string>({
  parameters,
  encoding,
  binary,
}: CurveDefinition<C>): (options?: LoadOptions) => Promise<PairingCurve<C>> {
  let loading: Promise<PairingCurve<C>> | undefined;

  async function start(module: object | undefined): Promise<PairingCurve<C>> {
    try {
      return createPairingCurve(
        parameters,
        encoding,
        await instantiate(parameters, module ?? binary),
      );
    } catch (cause) {
      loading = undefined;
      throw new PairlightError(
        'engine-unavailable',
        `The wasm engine of ${parameters.name} cannot start: ${String(cause)}`,
        { cause },
      );
    }
  }

  return async (options) => {
    const { engine, module } = readOptions(options);
    if (engine === 'js') {
      throw new PairlightError('engine-unavailable', "This build has no JS engine: use 'wasm'.");
    }
    return (loading ??= start(module));
  };
}
