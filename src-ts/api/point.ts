/** G1 and G2: one text over two engines' groups. */
import type { CurveParameters, PointEngine } from '../engine/engine.ts';
import { PairlightError } from '../errors.ts';
import { requireObject, wrongType } from './arguments.ts';
import { readEncoded, wipeAfter } from './bytes.ts';
import { bytesToCoordinate, coefficientsToBytes, readCoefficients } from './coordinates.ts';
import type { PointEncoding } from './encodings/point-encoding.ts';
import { expandArguments } from './expand-message.ts';
import { bytesToHex } from './hex.ts';
import { readTerms, type ScalarReader } from './scalar.ts';
import type * as api from './types.ts';
import { accepted, type Domain, rejected, unwrap, Value } from './value.ts';

export interface PointContext<C extends string, G extends api.PointGroupName> {
  readonly parameters: CurveParameters<C>;
  readonly domain: Domain<C, G>;
  readonly engine: PointEngine;
  readonly encoding: PointEncoding;
  readonly readScalar: ScalarReader;
}

const DEGREES = { G1: 1, G2: 2 };

function readCompressed(options: unknown = {}): boolean {
  const { compressed = true } = requireObject(options, 'The options', '{ compressed }');
  if (typeof compressed !== 'boolean') throw wrongType('`compressed`', 'a boolean', compressed);
  return compressed;
}

export class Point<C extends string, G extends api.PointGroupName>
  extends Value<C, G>
  implements api.Point<C, G>
{
  readonly #context: PointContext<C, G>;
  readonly #data: unknown;

  constructor(context: PointContext<C, G>, data: unknown) {
    super(context.domain, data);
    this.#context = context;
    this.#data = data;
  }

  /** A point of the same class and group. */
  #with(data: unknown): this {
    const Class = this.constructor as new (context: PointContext<C, G>, data: unknown) => this;
    return new Class(this.#context, data);
  }

  #operand(other: unknown, method: string): unknown {
    return unwrap(other, this.#context.domain, `The argument of ${method}`);
  }

  add(other: this): this {
    return this.#with(this.#context.engine.add(this.#data, this.#operand(other, 'add')));
  }

  sub(other: this): this {
    const { engine } = this.#context;
    return this.#with(engine.add(this.#data, engine.neg(this.#operand(other, 'sub'))));
  }

  neg(): this {
    return this.#with(this.#context.engine.neg(this.#data));
  }

  double(): this {
    return this.#with(this.#context.engine.double(this.#data));
  }

  mul(scalar: api.ScalarLike<C>): this {
    const { engine, readScalar } = this.#context;
    return this.#with(engine.msm([this.#data], [readScalar(scalar)]));
  }

  mulVartime(scalar: api.ScalarLike<C>): this {
    const { engine, readScalar } = this.#context;
    return this.#with(engine.msmVartime([this.#data], [readScalar(scalar)]));
  }

  equals(other: this): boolean {
    return this.#context.engine.equals(this.#data, this.#operand(other, 'equals'));
  }

  isIdentity(): boolean {
    const { engine } = this.#context;
    return engine.equals(this.#data, engine.identity());
  }

  toBytes(options?: api.EncodingOptions): Uint8Array<ArrayBuffer> {
    const { engine, encoding } = this.#context;
    const compressed = readCompressed(options);
    return encoding.write(engine.toAffine(this.#data), compressed, DEGREES[this.group]);
  }

  toHex(options?: api.EncodingOptions): string {
    return wipeAfter(this.toBytes(options), bytesToHex);
  }

  toAffine(): api.Affine<G> {
    const { coordinates } = this.#context.engine.toAffine(this.#data);
    const half = coordinates.length / 2;
    return {
      x: bytesToCoordinate(coordinates.subarray(0, half), DEGREES[this.group]),
      y: bytesToCoordinate(coordinates.subarray(half), DEGREES[this.group]),
    } as api.Affine<G>;
  }

  precompute(): api.PointTable<C, this> {
    const { engine, readScalar } = this.#context;
    const table = engine.precompute(this.#data);
    return Object.freeze({
      mul: (scalar: unknown) => this.#with(engine.mulFixed(table, readScalar(scalar))),
    });
  }

  toString(): string {
    return this.toHex();
  }
}

export function createPointGroup<C extends string, G extends api.PointGroupName, P>(
  context: PointContext<C, G>,
  Class: new (context: PointContext<C, G>, data: unknown) => P,
): api.PointGroup<C, G, P> {
  const { domain, engine, encoding, readScalar } = context;
  const { modulus, fieldBytes, fieldHashBytes } = context.parameters;
  const degree = DEGREES[domain.group];
  const byteLength = degree * fieldBytes + (encoding.flagBytes ?? 0);
  const fullLength = 2 * degree * fieldBytes;
  const role = `A ${domain.group} point`;
  const wrap = (data: unknown): P => new Class(context, data);
  const identity = wrap(engine.identity());
  const inField = (c: bigint): boolean => c >= 0n && c < modulus;

  function decode(bytes: Uint8Array): P {
    if (bytes.length !== byteLength && bytes.length !== fullLength) {
      throw new PairlightError(
        'invalid-length',
        `${role} of ${domain.curve} must be ${byteLength} bytes long, or ${fullLength} ` +
          `uncompressed, but is ${bytes.length}.`,
      );
    }
    const parsed = encoding.parse(bytes, bytes.length === byteLength, degree, role);
    if (parsed.form === 'identity') return identity;
    const decoded =
      parsed.form === 'affine'
        ? engine.fromAffine(parsed.coordinates)
        : engine.decompress(parsed.x, parsed.isLarger);
    return wrap(accepted(decoded, domain));
  }

  function hash(message: unknown, options: unknown, count: 1 | 2): P {
    const uniform = expandArguments(message, options, count * degree * fieldHashBytes);
    return wipeAfter(uniform, () => wrap(engine.map(uniform, count)));
  }

  return Object.freeze<api.PointGroup<C, G, P>>({
    generator: wrap(engine.generator()),
    identity,
    byteLength,
    fromBytes: (encoded) => wipeAfter(readEncoded(encoded, role), decode),
    fromAffine(coordinates) {
      const { x, y } = requireObject(coordinates, 'The argument of fromAffine', '{ x, y }');
      const all = [...readCoefficients(x, degree, 'x'), ...readCoefficients(y, degree, 'y')];
      if (!all.every(inField)) throw rejected('out-of-range', domain);
      if (all.every((c) => c === 0n)) return identity;
      return wrap(accepted(engine.fromAffine(coefficientsToBytes(all, fieldBytes)), domain));
    },
    hash: (message, options) => hash(message, options, 2),
    hashNonUniform: (message, options) => hash(message, options, 1),
    mapFromField(element) {
      const coefficients = readCoefficients(element, degree, 'The field element');
      if (!coefficients.every(inField)) {
        throw new PairlightError('out-of-range', 'The field element must lie in 0 to p - 1.');
      }
      return wrap(engine.map(coefficientsToBytes(coefficients, fieldHashBytes), 1));
    },
    msm: (points, scalars) =>
      wrap(engine.msm(...readTerms('points', points, scalars, domain, readScalar))),
    msmVartime: (points, scalars) =>
      wrap(engine.msmVartime(...readTerms('points', points, scalars, domain, readScalar))),
  });
}
