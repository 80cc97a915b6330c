/** The twin of src-c/field/fp.h and fr.h. */
import type { ClassicConstants, FieldConstants } from '../constants.ts';
import type { Bit } from '../ct.ts';
import { type Arena, array, constant } from '../memory.ts';
import { type Bytes, createBytes } from './bytes.ts';
import { createArithmetic, type Field, type Fp, type Roots } from './field.ts';
import { createInverse } from './invert.ts';
import type { Kernels } from './kernels.ts';

export type PrimeField = Field<Fp, Float64Array> & Kernels & Bytes;

/** `sqrt` and `isSquare` need p = 3 mod 4. */
export interface BaseField extends PrimeField, Roots<Fp> {
  /** r = a^((p - 3)/4), or a^((p - 5)/8). */
  readonly inverseSqrt: (r: Fp, a: Fp) => void;
}

export function createPrimeField(
  arena: Arena,
  constants: FieldConstants,
  kernels: Kernels,
): PrimeField {
  const arithmetic = createArithmetic(arena, constants, kernels);
  const field = { ...arithmetic, ...createBytes(arena, constants, arithmetic) };
  const { bytes, hashBytes } = constants;
  return { ...field, bytes, hashBytes, inv: createInverse(arena, constants, field) };
}

export function createFp(arena: Arena, constants: ClassicConstants, kernels: Kernels): BaseField {
  const fp = createPrimeField(arena, constants.fp, kernels);
  const { shape, mul, sqr } = fp;
  const chain = constants.inverseSqrtChain;
  const powerCount = (Math.max(...chain.map(([, power]) => power)) + 1) / 2;
  const plainOne = constant(shape, [1]);
  const { oddPowers, square, root, plain } = arena.locals({
    oddPowers: array(shape, powerCount),
    square: shape,
    root: shape,
    plain: shape,
  });

  function inverseSqrt(r: Fp, a: Fp): void {
    sqr(square, a);
    fp.copy(oddPowers[0], a);
    for (let i = 1; i < powerCount; i++) mul(oddPowers[i], oddPowers[i - 1], square);

    fp.copy(r, oddPowers[chain[0][1] >> 1]);
    for (let i = 1; i < chain.length; i++) {
      for (let j = 0; j < chain[i][0]; j++) sqr(r, r);
      if (chain[i][1] !== 0) mul(r, r, oddPowers[chain[i][1] >> 1]);
    }
  }

  function sqrt(r: Fp, a: Fp): Bit {
    inverseSqrt(root, a);
    mul(root, root, a);
    sqr(square, root);
    const isSquare = fp.equal(square, a);
    fp.copy(r, root);
    return isSquare;
  }

  function sgn0(a: Fp): Bit {
    mul(plain, a, plainOne);
    fp.canonicalLimbs(plain, plain);
    return plain[0] & 1;
  }

  function isLarger(a: Fp): Bit {
    fp.add(plain, a, a);
    return sgn0(plain);
  }

  return { ...fp, inverseSqrt, sqrt, isSquare: (a) => sqrt(root, a), sgn0, isLarger };
}
