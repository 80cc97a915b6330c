/** The twin of src-c/group/point.inc.h: the complete formulas of Renes, Costello and Batina. */
import type { Bit } from '../ct.ts';
import { type BatchInverse, createBatchInverse } from '../field/batch-invert.ts';
import type { Field, Roots } from '../field/field.ts';
import { type Arena, constant, type Flat, type Shape, struct } from '../memory.ts';
import type { GroupConstants } from '../constants.ts';
import type { GroupLaw } from './template.ts';

/** Elements and wide values have one type in both fields. */
export type Coordinates<C> = Field<C, C> & Roots<C>;

export interface Affine<C> extends Flat {
  readonly x: C;
  readonly y: C;
}

export interface Point<C> extends Affine<C> {
  readonly z: C;
}

export interface PointLaw<C> extends GroupLaw<Point<C>> {
  readonly field: Coordinates<C>;
  readonly invBatch: BatchInverse;
  readonly affineShape: Shape<Affine<C>>;
  readonly generator: Affine<C>;
  readonly isIdentity: (a: Point<C>) => Bit;
  /** In these two, the affine point must not be the identity. */
  readonly fromAffine: (r: Point<C>, a: Affine<C>) => void;
  readonly addAffine: (r: Point<C>, a: Point<C>, b: Affine<C>) => void;
  readonly toAffine: (r: Affine<C>, a: Point<C>) => void;
  readonly sub: (r: Point<C>, a: Point<C>, b: Point<C>) => void;
  /** What the last doubling computed on its way, which its tangent line needs too. */
  readonly squares: { readonly yy: C; readonly bzz: C; readonly yz2: C };
}

export function createPointLaw<C>(
  arena: Arena,
  field: Coordinates<C>,
  constants: GroupConstants,
  mulBy3b: (r: C, a: C) => void,
): PointLaw<C> {
  const { shape: c, wideShape, add, sub, scale, mul, sqr, mulWide, wideAddScaled, reduce } = field;
  const shape = struct({ x: c, y: c, z: c });
  const affineShape = struct({ x: c, y: c });
  const t = arena.locals({ xx: c, yy: c, zz: c, xy: c, yz: c, xz: c });
  const squares = arena.locals({ yy: c, bzz: c, yz2: c });
  const { sum, difference, bzz, bxz, first, second, negated } = arena.locals({
    ...{ sum: c, difference: c, bzz: c, bxz: c },
    ...{ first: wideShape, second: wideShape, negated: shape },
  });

  function cross(r: C, a0: C, a1: C, b0: C, b1: C, v0: C, v1: C): void {
    add(r, a0, a1);
    add(sum, b0, b1);
    mul(r, r, sum);
    sub(r, r, v0);
    sub(r, r, v1);
  }

  /** r = a·b + sign·c·d. */
  function sumOfProducts(r: C, a: C, b: C, sign: number, c: C, d: C): void {
    mulWide(first, a, b);
    mulWide(second, c, d);
    wideAddScaled(first, first, sign, second);
    reduce(r, first);
  }

  function finishAdd(r: Point<C>): void {
    mulBy3b(bzz, t.zz);
    mulBy3b(bxz, t.xz);
    add(sum, t.yy, bzz);
    sub(difference, t.yy, bzz);
    scale(t.xx, t.xx, 3);
    sumOfProducts(r.x, t.xy, difference, -1, t.yz, bxz);
    sumOfProducts(r.y, sum, difference, 1, t.xx, bxz);
    sumOfProducts(r.z, t.yz, sum, 1, t.xx, t.xy);
  }

  function addPoints(r: Point<C>, a: Point<C>, b: Point<C>): void {
    mul(t.xx, a.x, b.x);
    mul(t.yy, a.y, b.y);
    mul(t.zz, a.z, b.z);
    cross(t.xy, a.x, a.y, b.x, b.y, t.xx, t.yy);
    cross(t.yz, a.y, a.z, b.y, b.z, t.yy, t.zz);
    cross(t.xz, a.x, a.z, b.x, b.z, t.xx, t.zz);
    finishAdd(r);
  }

  function addAffine(r: Point<C>, a: Point<C>, b: Affine<C>): void {
    mul(t.xx, a.x, b.x);
    mul(t.yy, a.y, b.y);
    field.copy(t.zz, a.z);
    cross(t.xy, a.x, a.y, b.x, b.y, t.xx, t.yy);
    mul(t.yz, a.z, b.y);
    add(t.yz, t.yz, a.y);
    mul(t.xz, a.z, b.x);
    add(t.xz, t.xz, a.x);
    finishAdd(r);
  }

  function double(r: Point<C>, a: Point<C>): void {
    const s = squares,
      xy2 = t.xy,
      bzz3 = bzz;
    sqr(s.yy, a.y);
    sqr(t.zz, a.z);
    mulBy3b(s.bzz, t.zz);
    add(s.yz2, a.y, a.z);
    sqr(s.yz2, s.yz2);
    sub(s.yz2, s.yz2, s.yy);
    sub(s.yz2, s.yz2, t.zz);
    add(sum, a.x, a.x);
    mul(xy2, sum, a.y);
    scale(bzz3, s.bzz, 3);

    sub(difference, s.yy, bzz3);
    mul(r.x, xy2, difference);

    add(sum, s.yy, bzz3);
    field.sqrWide(first, sum);
    field.sqrWide(second, s.bzz);
    wideAddScaled(first, first, -12, second);
    reduce(r.y, first);

    scale(sum, s.yy, 4);
    mul(r.z, sum, s.yz2);
  }

  function neg(r: Point<C>, a: Point<C>): void {
    r.data.set(a.data);
    field.neg(r.y, r.y);
  }

  return {
    field,
    invBatch: createBatchInverse(arena, field),
    shape,
    affineShape,
    squares,
    generator: constant(affineShape, constants.generator),
    setIdentity(r) {
      r.data.fill(0);
      field.copy(r.y, field.one);
    },
    isIdentity: (a) => field.isZero(a.z),
    fromAffine(r, a) {
      r.data.set(a.data);
      field.copy(r.z, field.one);
    },
    toAffine(r, a) {
      field.inv(sum, a.z);
      mul(r.x, a.x, sum);
      mul(r.y, a.y, sum);
    },
    neg,
    negateIf: (r, bit) => field.negateIf(r.y, bit),
    equal(a, b) {
      sumOfProducts(sum, a.x, b.z, -1, b.x, a.z);
      sumOfProducts(difference, a.y, b.z, -1, b.y, a.z);
      return field.isZero(sum) & field.isZero(difference);
    },
    add: addPoints,
    addAffine,
    sub(r, a, b) {
      neg(negated, b);
      addPoints(r, a, negated);
    },
    double,
    doubleTimes(r, count) {
      for (let i = 0; i < count; i++) double(r, r);
    },
  };
}
