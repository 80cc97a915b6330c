/** The twin of src-c/pairing/lines.h. */
import type { Bit } from '../ct.ts';
import type { PointGroup } from '../group/point-group.ts';
import type { Affine, Point } from '../group/point.ts';
import { type Flat, loadItem, type Shape, storeItem, struct } from '../memory.ts';
import type { Fp2 } from '../tower/fp2.ts';
import type { Tower } from '../tower/tower.ts';

export const STEP = { double: 0, add: 1, sub: 2, addPsi: 3, subPsiTwice: 4 };

export interface Line extends Flat {
  readonly x: Fp2;
  readonly constant: Fp2;
  readonly y: Fp2;
}

export interface Walk extends Flat {
  readonly q: Affine<Fp2>;
  readonly t: Point<Fp2>;
}

export interface Lines {
  readonly lineShape: Shape<Line>;
  readonly walkShape: Shape<Walk>;
  /** Returns whether q is the identity. */
  readonly walkBegin: (walk: Walk, q: Point<Fp2>) => Bit;
  readonly walkStep: (l: Line, walk: Walk, step: number) => void;
  /** The x and the constant of every line, scaled so that y = 1, and packed. */
  readonly prepare: (q: Point<Fp2>) => Float64Array;
}

export function createLines({ arena, constants, fp2, fp6 }: Tower, g2: PointGroup<Fp2>): Lines {
  const { millerSteps } = constants;
  const lineShape = struct({ x: fp2.shape, constant: fp2.shape, y: fp2.shape });
  const walkShape = struct({ q: g2.affineShape, t: g2.shape });
  const { image, addend } = arena.locals({ image: g2.shape, addend: g2.affineShape });
  const local = arena.locals({ walk: walkShape, l: lineShape });

  function walkBegin(walk: Walk, q: Point<Fp2>): Bit {
    const isIdentity = g2.isIdentity(q);
    g2.toAffine(walk.q, q);
    fp2.copyIf(walk.q.x, g2.generator.x, isIdentity);
    fp2.copyIf(walk.q.y, g2.generator.y, isIdentity);
    g2.fromAffine(walk.t, walk.q);
    if (constants.millerIsNegative) g2.neg(walk.t, walk.t);
    return isIdentity;
  }

  function lineDouble(l: Line, t: Point<Fp2>): void {
    fp2.sqr(l.x, t.x);
    fp2.scale(l.x, l.x, -3);
    g2.double(t, t);
    fp2.sub(l.constant, g2.squares.yy, g2.squares.bzz);
    fp2.copy(l.y, g2.squares.yz2);
  }

  function lineAdd(l: Line, t: Point<Fp2>, q: Affine<Fp2>): void {
    fp2.mul(l.y, q.x, t.z);
    fp2.sub(l.y, t.x, l.y);
    fp2.mul(l.x, q.y, t.z);
    fp2.sub(l.x, l.x, t.y);

    fp2.neg(l.constant, l.x);
    fp6.determinant(l.constant, l.constant, q.x, l.y, q.y);
    g2.addAffine(t, t, q);
  }

  function walkStep(l: Line, walk: Walk, step: number): void {
    if (step === STEP.double) {
      lineDouble(l, walk.t);
      return;
    }
    if (step >= STEP.addPsi) {
      g2.fromAffine(image, walk.q);
      g2.endomorphism(image, image);
      loadItem(walk.q.data, image.data, 0);
    }
    addend.data.set(walk.q.data);
    if (step === STEP.sub || step === STEP.subPsiTwice) fp2.neg(addend.y, addend.y);
    lineAdd(l, walk.t, addend);
  }

  function prepare(q: Point<Fp2>): Float64Array {
    const { walk, l } = local;
    const count = millerSteps.length;
    const prepared = new Float64Array(2 * count * fp2.shape.size);
    const ys = new Float64Array(count * fp2.shape.size);
    const products = new Float64Array(ys.length);

    const isIdentity = walkBegin(walk, q);
    for (let i = 0; i < count; i++) {
      walkStep(l, walk, millerSteps[i]);
      fp2.copyIf(l.y, fp2.zero, isIdentity);
      storeItem(prepared, 2 * i, l.x.data);
      storeItem(prepared, 2 * i + 1, l.constant.data);
      storeItem(ys, i, l.y.data);
    }
    g2.invBatch(ys, products, count);
    for (let i = 0; i < 2 * count; i++) {
      loadItem(l.x.data, prepared, i);
      loadItem(l.y.data, ys, i >> 1);
      fp2.mul(l.x, l.x, l.y);
      storeItem(prepared, i, l.x.data);
    }
    ys.fill(0);
    products.fill(0);
    return prepared;
  }

  return { lineShape, walkShape, walkBegin, walkStep, prepare };
}
