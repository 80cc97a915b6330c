/** The two headers that make src-c a core for one pairing curve. */
import { type LatticeWords, latticeWords } from '../derive/lattice.ts';
import type { Group, PairingCurve } from '../derive/pairing-curve.ts';
import type { Element } from '../math/field.ts';
import { mapValues } from '../math/records.ts';
import { fieldElement, fieldMacros } from './field.ts';
import { kernels } from './kernels/index.ts';
import { chooseLayout } from './layout.ts';
import { defineAll, type Macro, type Macros } from './macros.ts';

export function cHeaders(curve: PairingCurve): Record<string, string> {
  const { declaration, fp, fr, g1, g2, smallTwistB } = curve;
  const layout = chooseLayout(fp, true);
  const words = (group: Group): LatticeWords =>
    latticeWords(group.lattice, fr, g1.lattice.partBits, 32);

  const element = (degree: 1 | 2, value: Element): Macro =>
    degree === 1 ? fieldElement(layout, value[0]) : value.map((c) => fieldElement(layout, c));

  function groupMacros(group: Group): Macros {
    const { degree, generator, elements, lattice, map } = group;
    const inField = (value: Element): Macro => element(degree, value);
    const rows = words(group).rows.map((row) => [
      row.coefficient,
      row.negated.map((part) => [part]),
    ]);
    return {
      GENERATOR: [inField(generator.x), inField(generator.y)],
      PARTS: rows.length,
      PART_BITS: lattice.partBits,
      LATTICE: rows,
      MAP_IS_SSWU: map.kind === 'sswu',
      ...mapValues({ ...elements, ...map.elements }, inField),
      ...mapValues(map.polynomials, (coefficients) => coefficients.map(inField)),
    };
  }

  const sections = [
    defineAll('The base field.', 'FP_', {
      ...fieldMacros(fp, layout),
      HALF: element(1, curve.half),
      CHAIN_POWERS: (Math.max(...curve.inverseSqrtChain.map(([, power]) => power)) + 1) / 2,
      INVERSE_SQRT_CHAIN: curve.inverseSqrtChain,
    }),
    defineAll('The scalar field.', 'FR_', fieldMacros(fr, chooseLayout(fr, false))),
    defineAll('The tower and the pairing.', '', {
      FAMILY_BLS12: declaration.family === 'bls12',
      TWIST_IS_M: declaration.twist === 'M',
      PAIRING_IS_EXACT: declaration.pairing === 'exact',
      XI_REAL: declaration.xi[0],
      XI_NORM_NEG_SQRT: element(1, curve.xiNormNegSqrt),
      FROBENIUS_FACTORS: curve.frobeniusFactors.map((factor) => element(2, factor)),
      X_TERMS: curve.xTerms.map(({ gap, sign }) => [gap, sign]),
      MILLER_IS_NEGATIVE: curve.millerIsNegative,
      MILLER_STEPS: curve.millerSteps,
      SCALAR_PART_WORDS: words(g1).partWords,
      SCALAR_MAX_PARTS: g2.lattice.basis.length,
    }),
    defineAll('G1.', 'G1_', { SMALL_B: declaration.b, ...groupMacros(g1) }),
    defineAll('G2.', 'G2_', {
      ...(smallTwistB && { SMALL_B_REAL: smallTwistB[0], SMALL_B_IMAGINARY: smallTwistB[1] }),
      ...groupMacros(g2),
    }),
  ];
  return {
    'curve.h': `#pragma once\n\n${sections.join('\n')}`,
    'fp_kernels.h': `#pragma once\n\n#include "../../field/lanes.h"\n\n${kernels('fp', layout)}`,
  };
}
