import { pippenger } from '@noble/curves/abstract/curve.js';
import type { H2CHasher } from '@noble/curves/abstract/hash-to-curve.js';
import type { Fp2, Fp12 } from '@noble/curves/abstract/tower.js';
import type { WeierstrassPoint, WeierstrassPointCons } from '@noble/curves/abstract/weierstrass.js';
import {
  type CurveName,
  type Group,
  HASH_TAGS,
  type Library,
  towerCoefficients,
} from './library.ts';

const ENTRY_POINTS = {
  'bls12-381': async () => (await import('@noble/curves/bls12-381.js')).bls12_381,
} satisfies Record<CurveName, unknown>;

function adaptGroup<F extends bigint | Fp2>(
  group: H2CHasher<WeierstrassPointCons<F>>,
  tag: string,
): Group<bigint, WeierstrassPoint<F>> {
  const { Point } = group;
  const hashOptions = { DST: tag };
  return {
    generator: Point.BASE,
    add: (a, b) => a.add(b),
    mul: (point, scalar) => point.multiply(scalar),
    mulVartime: (point, scalar) => point.multiplyUnsafe(scalar),
    precompute(point) {
      // noble attaches the table to the point, so it is given a copy.
      const base = Point.fromAffine(point.toAffine()).precompute();
      return { mul: (scalar) => base.multiply(scalar) };
    },
    msmVartime: (points, scalars) => pippenger(Point, points, scalars),
    hash: (message) => group.hashToCurve(message, hashOptions),
    encode: (point) => point.toBytes(),
    decode: (bytes) => Point.fromBytes(bytes),
    coefficients(point) {
      const { x, y } = point.toAffine();
      return [x, y].flatMap((c: bigint | Fp2) => (typeof c === 'bigint' ? [c] : [c.c0, c.c1]));
    },
  };
}

export async function load(
  name: CurveName,
): Promise<Library<bigint, WeierstrassPoint<bigint>, WeierstrassPoint<Fp2>, Fp12>> {
  const curve = await ENTRY_POINTS[name]();
  const { Fr, Fp12: GT } = curve.fields;
  return {
    order: Fr.ORDER,
    scalar: (value) => value,
    G1: adaptGroup(curve.G1, HASH_TAGS.G1),
    G2: adaptGroup(curve.G2, HASH_TAGS.G2),
    GT: {
      pow: (base, scalar) => GT.pow(base, scalar),
      coefficients: (element) => towerCoefficients(GT.toBytes(element)),
    },
    pairing: (p, q) => curve.pairing(p, q),
    prepare(q) {
      const lines = curve.utils.calcPairingPrecomputes(q);
      return {
        pairing(p) {
          const { x, y } = p.toAffine();
          return GT.finalExponentiate(curve.millerLoopBatch([[lines, x, y]]));
        },
      };
    },
    twoPairCheck(p1, q1, p2, q2) {
      const product = curve.pairingBatch([
        { g1: p1, g2: q1 },
        { g1: p2, g2: q2 },
      ]);
      return GT.eql(product, GT.ONE);
    },
    notes: { 'gt-pow': 'variable time' },
    skips: { 'g1-msm': 'it takes over a second a call' },
  };
}
