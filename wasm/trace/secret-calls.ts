/** Every Engine operation that takes a secret, on secrets chosen to take different paths if any can. */
import { createHash } from 'node:crypto';
import { bigIntToBytes } from '../../src-ts/api/bytes.ts';
import type {
  CurveParameters,
  EnginePair,
  GroupEngine,
  PairingEngine,
} from '../../src-ts/engine/engine.ts';

/** Makes a call from the index of a secret. Only the call itself is traced. */
type Calls = Record<string, (i: number) => () => unknown>;

const noise = (seed: number, length: number): Uint8Array =>
  createHash('shake256', { outputLength: length }).update(String(seed)).digest();

/** Zeros, then ones, then noise. */
const awkwardBytes = (i: number, length: number): Uint8Array =>
  i < 2 ? new Uint8Array(length).fill(-i) : noise(i, length);

export function awkwardScalars({ order, scalarBytes }: CurveParameters): Uint8Array[] {
  const random = [1, 2, 3].map((seed) =>
    BigInt(`0x${Buffer.from(noise(seed, 64)).toString('hex')}`),
  );
  const values = [0n, 1n, 2n, order - 1n, order / 2n, 1n << 64n, (1n << 128n) - 1n, ...random];
  return values.map((value) => bigIntToBytes(value % order, scalarBytes));
}

export function secretCalls(
  engine: PairingEngine,
  parameters: CurveParameters,
  scalars: Uint8Array[],
): Calls {
  const { fr, g1, g2, gt } = engine;
  const { embeddingDegree, fieldBytes, fieldHashBytes, scalarBytes, scalarHashBytes } = parameters;
  /** A second secret, which is the first, or its negative, for some i. */
  const other = (i: number): number => (i * 3) % scalars.length;
  const multiples = (group: GroupEngine, base: unknown): unknown[] =>
    scalars.map((k) => group.msm([base], [k]));
  const pairingProduct = (pairs: EnginePair[]): unknown =>
    engine.finalExponentiation(engine.millerLoop(pairs));
  const [ps, qs] = [g1, g2].map((group) => multiples(group, group.generator()));
  const fs = multiples(gt, pairingProduct([{ p: ps[1], q: qs[1], isPrepared: false }]));

  const calls: Calls = {
    'fr.isReduced': (i) => () => fr.isReduced(awkwardBytes(i, scalarBytes)),
    'fr.reduce': (i) => () => fr.reduce(awkwardBytes(i, scalarHashBytes)),
    'fr.inv': (i) => () => fr.inv(scalars[i]),
    'gt.toBytes': (i) => () => gt.toBytes(fs[i]),
    'gt.fromBytes'(i) {
      const bytes =
        i % 2 === 0 ? gt.toBytes(fs[i]) : awkwardBytes(i >> 1, embeddingDegree * fieldBytes);
      return () => gt.fromBytes(bytes);
    },
    pairing: (i) => () =>
      pairingProduct([
        { p: ps[i], q: qs[other(i + 1)], isPrepared: false },
        { p: ps[other(i)], q: engine.prepare(qs[i]), isPrepared: true },
      ]),
  };
  for (const name of ['add', 'sub', 'mul'] as const) {
    calls[`fr.${name}`] = (i) => () => fr[name](scalars[i], scalars[other(i)]);
  }
  for (const [name, group, elements] of [
    ['g1', g1, ps],
    ['g2', g2, qs],
    ['gt', gt, fs],
  ] as const) {
    calls[`${name}.add`] = (i) => () => group.add(elements[i], elements[other(i)]);
    calls[`${name}.neg`] = (i) => () => group.neg(elements[i]);
    calls[`${name}.equals`] = (i) => () => group.equals(elements[i], elements[other(i)]);
    calls[`${name}.msm`] = (i) => () =>
      group.msm([elements[other(i)], elements[i]], [scalars[i], scalars[other(i)]]);
    calls[`${name}.mulFixed`] = (i) => () =>
      group.mulFixed(group.precompute(elements[other(i + 1)]), scalars[i]);
  }
  for (const [name, group, points, degree] of [
    ['g1', g1, ps, 1],
    ['g2', g2, qs, embeddingDegree === 2 ? 1 : 2],
  ] as const) {
    /** Valid for most even i, and invalid in some way for the rest. */
    const coordinates = (i: number): Uint8Array =>
      i % 2 === 0
        ? group.toAffine(points[i]).coordinates
        : awkwardBytes(i >> 1, 2 * degree * fieldBytes);
    calls[`${name}.double`] = (i) => () => group.double(points[i]);
    calls[`${name}.toAffine`] = (i) => () => group.toAffine(points[i]);
    calls[`${name}.map`] = (i) => () => group.map(awkwardBytes(i, 2 * degree * fieldHashBytes), 2);
    calls[`${name}.fromAffine`] = (i) => group.fromAffine.bind(group, coordinates(i));
    calls[`${name}.decompress`] = (i) =>
      group.decompress.bind(group, coordinates(i).subarray(0, degree * fieldBytes), (i >> 1) & 1);
  }
  return calls;
}
