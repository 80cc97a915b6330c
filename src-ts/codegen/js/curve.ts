/** The module that makes src-ts/engine/js an engine for one pairing curve. */
import { montgomeryLimbs } from '../math/montgomery.ts';
import { type Curve, isSymmetric } from '../derive/curve.ts';
import type { Group, PairingCurve } from '../derive/pairing-curve.ts';
import type { PrimeField } from '../derive/prime-field.ts';
import type { SymmetricCurve } from '../derive/symmetric-curve.ts';
import { latticeWords } from '../derive/lattice.ts';
import type { Element } from '../math/field.ts';
import { negatedInverse, signedLimbs, unsignedLimbs } from '../math/integers.ts';
import { mapValues } from '../math/records.ts';
import { PRELUDE } from './exact.ts';
import { kernelsObject } from './kernels.ts';
import { chooseLayout, type Layout, LIMB_BITS } from './layout.ts';

/** Scalars are split in words of this size, whose products fit 32 bits. */
const WORD_BITS = 16;

function fieldConstants(field: PrimeField, layout: Layout): object {
  return {
    bytes: field.bytes,
    hashBytes: field.hashBytes,
    divstepBatches: Math.ceil(field.divsteps / LIMB_BITS),
    negInverse: negatedInverse(field.modulus, LIMB_BITS),
    modulus: signedLimbs(field.modulus, layout.limbs, LIMB_BITS),
    modulusBytes: unsignedLimbs(field.modulus, field.bytes, 8).reverse(),
    one: montgomeryLimbs(layout, 1n),
    rCubed: montgomeryLimbs(layout, 1n, 3),
  };
}

export function jsModule(curve: Curve): string {
  const { fp, fr } = curve;
  const [fpLayout, frLayout] = [chooseLayout(fp), chooseLayout(fr)];
  const element = (degree: 1 | 2, value: Element): bigint[] =>
    value.slice(0, degree).flatMap((c) => montgomeryLimbs(fpLayout, c));

  function groupConstants({ degree, generator, elements, lattice, map }: Group): object {
    const inField = (value: Element): bigint[] => element(degree, value);
    return {
      generator: [generator.x, generator.y].flatMap(inField),
      partBits: lattice.partBits,
      lattice: latticeWords(lattice, fr, lattice.partBits, WORD_BITS).rows,
      map: map.kind,
      elements: mapValues({ ...elements, ...map.elements }, inField),
      polynomials: mapValues(map.polynomials, (coefficients) => coefficients.map(inField)),
    };
  }

  const towerConstants = ({ declaration, ...rest }: PairingCurve): object => ({
    half: element(1, rest.half),
    isBls12: declaration.family === 'bls12',
    twistIsM: declaration.twist === 'M',
    pairingIsExact: declaration.pairing === 'exact',
    smallB: declaration.b,
    smallTwistB: rest.smallTwistB,
    xiReal: declaration.xi[0],
    xiNormNegSqrt: element(1, rest.xiNormNegSqrt),
    frobeniusFactors: rest.frobeniusFactors.map((factor) => element(2, factor)),
    xTerms: rest.xTerms,
    millerIsNegative: rest.millerIsNegative,
    g2: groupConstants(rest.g2),
  });
  const symmetricConstants = ({
    orderTerms,
    cofactorTwos,
    oddCofactorTerms,
  }: SymmetricCurve): object => ({ orderTerms, cofactorTwos, oddCofactorTerms });

  const constants: Record<string, unknown> = {
    fp: fieldConstants(fp, fpLayout),
    fr: fieldConstants(fr, frLayout),
    inverseSqrtChain: fp.inverseSqrtChain,
    millerSteps: curve.millerSteps,
    g1: groupConstants(curve.g1),
    ...(isSymmetric(curve) ? symmetricConstants(curve) : towerConstants(curve)),
  };
  const [type, create, module] = isSymmetric(curve)
    ? ['SymmetricConstants', 'createSymmetricEngine', '../symmetric/engine.ts']
    : ['CurveConstants', 'createJsEngine', '../engine.ts'];
  const members = Object.entries(constants)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const json = JSON.stringify(value, (_, v: unknown) =>
        typeof v === 'bigint' ? Number(v) : v,
      );
      return `  ${name}: ${json},\n`;
    });

  return `import type { PairingEngine } from '../../engine.ts';
import type { ${type} } from '../constants.ts';
import { ${create} } from '${module}';
import type { Kernels } from '../field/kernels.ts';

${PRELUDE}
export const fpKernels: Kernels = ${kernelsObject(fpLayout)};

export const frKernels: Kernels = ${kernelsObject(frLayout)};

export const constants: ${type} = {
${members.join('')}};

export const createEngine = (): PairingEngine => ${create}(constants, fpKernels, frKernels);
`;
}
