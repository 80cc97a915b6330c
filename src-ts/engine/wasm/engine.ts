/** The Engine on the C core: see src-c/exports for the other side. An element is its C struct. */
import { CHUNK, inChunks } from '../chunks.ts';
import {
  type CurveParameters,
  type EnginePair,
  type GroupEngine,
  type PairingEngine,
  type PointEngine,
  type Rejection,
  REJECTIONS,
  type ScalarEngine,
  type TargetEngine,
} from '../engine.ts';
import type { Argument, Core } from './core.ts';

type Bytes = Uint8Array;

function scalarEngine(core: Core, size: number): ScalarEngine {
  const scalar = (name: string, ...args: Argument[]): Bytes => core.call(name, size, args).output;
  return {
    isReduced: (bytes) => core.call('fr_is_reduced', 0, [bytes]).result !== 0,
    reduce: (bytes) => scalar('fr_reduce', bytes, bytes.length),
    add: (a, b) => scalar('fr_add', a, b),
    sub: (a, b) => scalar('fr_sub', a, b),
    mul: (a, b) => scalar('fr_mul', a, b),
    inv: (a) => scalar('fr_inv', a),
  };
}

/** The exports that start with one group's prefix. */
class Group implements GroupEngine<Bytes> {
  protected readonly core: Core;
  protected readonly prefix: string;
  /** Of an element as the core holds it, and as it reads and writes it. */
  readonly size: number;
  protected readonly encodedSize: number;

  constructor(core: Core, prefix: string, encodedSize: number) {
    this.core = core;
    this.prefix = prefix;
    this.size = core.size(`${prefix}size`);
    this.encodedSize = encodedSize;
  }

  protected element(name: string, args: Argument[], scratchSize = 0): Bytes {
    return this.core.call(this.prefix + name, this.size, args, scratchSize).output;
  }

  protected decode(name: string, args: Argument[]): Bytes | Rejection {
    const { output, result } = this.core.call(this.prefix + name, this.size, args);
    return result === 0 ? output : REJECTIONS[result - 1];
  }

  protected sum(
    name: string,
    chunk: number,
    bases: readonly Bytes[],
    scalars: readonly Bytes[],
  ): Bytes {
    if (bases.length === 0) return this.identity();
    const run = (start: number, end: number): Bytes =>
      this.element(
        name,
        [bases.slice(start, end), scalars.slice(start, end), end - start],
        this.core.size(`${this.prefix}${name}_scratch_size`, end - start),
      );
    return inChunks(bases.length, chunk, run, (a, b) => this.add(a, b));
  }

  identity(): Bytes {
    return this.element('identity', []);
  }
  add(a: Bytes, b: Bytes): Bytes {
    return this.element('add', [a, b]);
  }
  neg(a: Bytes): Bytes {
    return this.element('neg', [a]);
  }
  equals(a: Bytes, b: Bytes): boolean {
    return this.core.call(`${this.prefix}equal`, 0, [a, b]).result !== 0;
  }
  msm(bases: readonly Bytes[], scalars: readonly Bytes[]): Bytes {
    return this.sum('msm', CHUNK.msm, bases, scalars);
  }
  precompute(base: Bytes): Bytes {
    const { core, prefix } = this;
    return core.call(`${prefix}precompute`, core.size(`${prefix}table_size`), [base]).output;
  }
  mulFixed(table: Bytes, scalar: Bytes): Bytes {
    return this.element('mul_fixed', [table, scalar]);
  }
}

class Points extends Group implements PointEngine<Bytes> {
  generator(): Bytes {
    return this.element('generator', []);
  }
  double(a: Bytes): Bytes {
    return this.element('double', [a]);
  }
  msmVartime(points: readonly Bytes[], scalars: readonly Bytes[]): Bytes {
    return this.sum('msm_vartime', CHUNK.msmVartime, points, scalars);
  }
  fromAffine(coordinates: Bytes): Bytes | Rejection {
    return this.decode('from_bytes', [coordinates]);
  }
  decompress(x: Bytes, isLarger: number): Bytes | Rejection {
    return this.decode('decompress', [x, isLarger]);
  }
  toAffine(point: Bytes): ReturnType<PointEngine['toAffine']> {
    const { output, result } = this.core.call(`${this.prefix}to_bytes`, this.encodedSize, [point]);
    return { coordinates: output, isIdentity: result & 1, isLarger: result >> 1 };
  }
  map(uniformBytes: Bytes, count: number): Bytes {
    return this.element('map', [uniformBytes, count]);
  }
}

class Target extends Group implements TargetEngine<Bytes> {
  fromBytes(bytes: Bytes): Bytes | Rejection {
    return this.decode('from_bytes', [bytes]);
  }
  toBytes(element: Bytes): Bytes {
    return this.core.call('gt_to_bytes', this.encodedSize, [element]).output;
  }
}

export function createWasmEngine(
  core: Core,
  { embeddingDegree, fieldBytes, scalarBytes }: CurveParameters,
): PairingEngine<Bytes> {
  const g1 = new Points(core, 'g1_', 2 * fieldBytes);
  const gt = new Target(core, 'gt_', embeddingDegree * fieldBytes);

  function millerLoop(pairs: readonly EnginePair<Bytes>[]): Bytes {
    const plain = pairs.filter((pair) => !pair.isPrepared);
    const prepared = pairs.filter((pair) => pair.isPrepared);
    const args = [
      [...plain, ...prepared].map(({ p }) => p),
      pairs.length,
      plain.map(({ q }) => q),
      plain.length,
      prepared.map(({ q }) => q),
    ];
    return core.call('miller_loop', gt.size, args, core.size('miller_scratch_size', pairs.length))
      .output;
  }

  return {
    name: 'wasm',
    fr: scalarEngine(core, scalarBytes),
    g1,
    g2: embeddingDegree === 2 ? g1 : new Points(core, 'g2_', 4 * fieldBytes),
    gt,
    prepare: (q) =>
      core.call('prepare', core.size('prepared_size'), [q], core.size('prepare_scratch_size'))
        .output,
    millerLoop(pairs) {
      if (pairs.length === 0) return gt.identity();
      const run = (start: number, end: number): Bytes => millerLoop(pairs.slice(start, end));
      return inChunks(pairs.length, CHUNK.pairs, run, (a, b) => gt.add(a, b));
    },
    finalExponentiation: (f) => core.call('final_exponentiation', gt.size, [f]).output,
  };
}
