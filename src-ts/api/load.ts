/** Makes a curve's `load`: picks an engine, starts it once, and puts the API around it. */
import type { CurveParameters, EngineName, PairingEngine } from '../engine/engine.ts';
import { compileEmbedded, instantiate } from '../engine/wasm/instantiate.ts';
import { PairlightError } from '../errors.ts';
import { requireObject, wrongType } from './arguments.ts';
import type { PointEncoding } from './encodings/point-encoding.ts';
import { bytesToHex } from './hex.ts';
import { createPairingCurve } from './pairing-curve.ts';
import type { LoadOptions, PairingCurve } from './types.ts';

export interface CurveDefinition<C extends string> {
  readonly parameters: CurveParameters<C>;
  readonly encoding: PointEncoding;
  /** The core with SIMD, as `encodeBinary` writes it. */
  readonly binary: string;
  /** The fallbacks are dynamic imports, so that bundlers leave each in a chunk of its own. */
  readonly loadPlainBinary: () => Promise<string>;
  readonly loadJsEngine: () => Promise<PairingEngine>;
  /** The coordinates of three times G2's generator, in hex. */
  readonly knownAnswer: string;
}

interface Choice {
  readonly engine: EngineName | 'auto';
  readonly module: object | undefined;
}

function readOptions(options: unknown = {}): Choice {
  const { engine = 'auto', module } = requireObject(options, 'The options', '{ engine, module }');
  if (engine !== 'auto' && engine !== 'wasm' && engine !== 'js') {
    throw new PairlightError('invalid-argument', "`engine` must be 'auto', 'wasm' or 'js'.");
  }
  const isModule = Object.prototype.toString.call(module) === '[object WebAssembly.Module]';
  if (module !== undefined && !isModule)
    throw wrongType('`module`', 'a WebAssembly.Module', module);
  return { engine, module: module as object | undefined };
}

/** Catches a host that computes the field's kernels wrongly, or a module of another curve. */
function givesKnownAnswer({ g2 }: PairingEngine, knownAnswer: string): boolean {
  const tripled = g2.add(g2.double(g2.generator()), g2.generator());
  return bytesToHex(g2.toAffine(tripled).coordinates) === knownAnswer;
}

/** The embedded core: with SIMD if the host has it and gets it right, and else without. */
async function startEmbedded(definition: CurveDefinition<string>): Promise<PairingEngine> {
  const { parameters, binary, loadPlainBinary, knownAnswer } = definition;
  const simd = await compileEmbedded(binary);
  const engine = simd && (await instantiate(parameters, simd));
  if (engine && givesKnownAnswer(engine, knownAnswer)) return engine;

  const plain = await compileEmbedded(await loadPlainBinary());
  if (!plain) throw new Error('the WebAssembly here is too old for it');
  return checked(await instantiate(parameters, plain), knownAnswer);
}

function checked(engine: PairingEngine, knownAnswer: string): PairingEngine {
  if (givesKnownAnswer(engine, knownAnswer)) return engine;
  throw new Error('it gave a wrong result in its start-up test');
}

async function startEngine(
  definition: CurveDefinition<string>,
  name: EngineName,
  module: object | undefined,
): Promise<PairingEngine> {
  const { parameters, loadJsEngine, knownAnswer } = definition;
  if (name === 'js') return checked(await loadJsEngine(), knownAnswer);
  return module
    ? checked(await instantiate(parameters, module), knownAnswer)
    : startEmbedded(definition);
}

export function createLoader<C extends string>(
  definition: CurveDefinition<C>,
): (options?: LoadOptions) => Promise<PairingCurve<C>> {
  const { parameters, encoding } = definition;
  /** The latest attempt at each engine, which gives an earlier one's curve if that succeeded. */
  const attempts = new Map<EngineName, Promise<PairingCurve<C>>>();
  /** What 'auto' chose, which stays chosen: values of two engines do not mix. */
  let automatic: Promise<PairingCurve<C>> | undefined;
  let fallbackReason: string | undefined;

  async function start(name: EngineName, module: object | undefined): Promise<PairingCurve<C>> {
    try {
      const engine = await startEngine(definition, name, module);
      const reason = (): string | undefined => (name === 'js' ? fallbackReason : undefined);
      return createPairingCurve(parameters, encoding, engine, reason);
    } catch (cause) {
      const subject = module ? 'The `module` given for' : `The ${name} engine of`;
      const why = cause instanceof Error ? cause.message : String(cause);
      throw new PairlightError(
        'engine-unavailable',
        `${subject} ${parameters.name} cannot start: ${why}`,
        { cause },
      );
    }
  }

  /** Starts an engine unless it runs already. Another call's failure is never this call's. */
  function once(name: EngineName, module?: object): Promise<PairingCurve<C>> {
    const attempt = attempts.get(name)?.catch(() => start(name, module)) ?? start(name, module);
    attempts.set(name, attempt);
    return attempt;
  }

  async function choose(module: object | undefined): Promise<PairingCurve<C>> {
    try {
      return await once('wasm', module);
    } catch (error) {
      fallbackReason = (error as Error).message;
    }
    return once('js').catch((error: unknown) => {
      automatic = undefined;
      throw new PairlightError(
        'engine-unavailable',
        `${fallbackReason}. ${(error as Error).message}`,
        { cause: error },
      );
    });
  }

  return async (options) => {
    const { engine, module } = readOptions(options);
    if (engine !== 'auto') return once(engine, engine === 'wasm' ? module : undefined);
    return module ? choose(module) : (automatic ??= choose(undefined));
  };
}
