import * as mcl from 'mcl-wasm';
import type { CurveName, Group, Library } from './library.ts';

/** mcl has no generator of G2, so the standard ones are given, compressed. */
const CURVES = {
  'bls12-381': {
    type: mcl.BLS12_381,
    G1: '97f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb',
    G2:
      '93e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e' +
      '024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8',
  },
} satisfies Record<CurveName, unknown>;

const VARIABLE_TIME = 'variable time';

const integersOf = (value: { getStr(base: number): string }): bigint[] =>
  value.getStr(10).split(' ').map(BigInt);

function adaptGroup<P extends mcl.G1 | mcl.G2>(
  Point: new () => P,
  mul: (point: P, scalar: mcl.Fr) => P,
  generator: string,
): Group<mcl.Fr, P> {
  function decode(bytes: Uint8Array): P {
    const point = new Point();
    point.deserialize(bytes);
    return point;
  }
  return {
    generator: decode(mcl.fromHexStr(generator)),
    add: mcl.add,
    mul,
    mulVartime: mul,
    precompute: (point) => ({ mul: (scalar) => mul(point, scalar) }),
    msmVartime: mcl.mulVec,
    hash(message) {
      const point = new Point();
      point.setHashOf(message);
      return point;
    },
    encode: (point) => point.serialize(),
    decode,
    coefficients: (point) => integersOf(point).slice(1), // after the tag for "affine"
  };
}

export async function load(name: CurveName): Promise<Library<mcl.Fr, mcl.G1, mcl.G2, mcl.GT>> {
  const curve = CURVES[name];
  await mcl.init(curve.type);
  mcl.setETHserialization(true);
  mcl.setMapToMode(mcl.IRTF);
  mcl.verifyOrderG1(true);
  mcl.verifyOrderG2(true);

  function scalar(value: bigint): mcl.Fr {
    const result = new mcl.Fr();
    result.setStr(value.toString());
    return result;
  }

  return {
    order: BigInt(mcl.neg(scalar(1n)).getStr(10)) + 1n,
    scalar,
    G1: adaptGroup<mcl.G1>(mcl.G1, (point, k) => mcl.mul(point, k), curve.G1),
    G2: adaptGroup<mcl.G2>(mcl.G2, (point, k) => mcl.mul(point, k), curve.G2),
    GT: { pow: (base, k) => mcl.pow(base, k), coefficients: integersOf },
    pairing: mcl.pairing,
    prepare(q) {
      const lines = new mcl.PrecomputedG2(q);
      return { pairing: (p) => mcl.finalExp(mcl.precomputedMillerLoop(p, lines)) };
    },
    twoPairCheck(p1, q1, p2, q2) {
      // mcl-wasm shares the squarings of two Miller loops only if one point is precomputed.
      const lines = new mcl.PrecomputedG2(q2);
      const product = mcl.precomputedMillerLoop2mixed(p1, q1, p2, lines);
      lines.destroy();
      return mcl.finalExp(product).isOne();
    },
    notes: {
      'g1-mul': VARIABLE_TIME,
      'g2-mul': VARIABLE_TIME,
      'g1-mul-fixed': `${VARIABLE_TIME}, no table`,
      'g2-mul-fixed': `${VARIABLE_TIME}, no table`,
      'gt-pow': VARIABLE_TIME,
      'g1-hash': VARIABLE_TIME,
      'g2-hash': VARIABLE_TIME,
    },
  };
}
