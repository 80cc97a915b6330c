/** The twin of src-c/pairing/miller.h. */
import type { EnginePair } from '../../engine.ts';
import type { Fp } from '../field/field.ts';
import type { PointLaw } from '../group/point.ts';
import { loadItem, storeItem, struct } from '../memory.ts';
import type { Fp12 } from '../tower/fp12.ts';
import type { Fp2 } from '../tower/fp2.ts';
import type { Tower } from '../tower/tower.ts';
import { createLineMultiplier } from './line-mul.ts';
import { type Lines, STEP } from './lines.ts';

export type MillerLoop = (f: Fp12, pairs: readonly EnginePair<Float64Array>[]) => void;

export function createMillerLoop(
  tower: Tower,
  g1: PointLaw<Fp>,
  g2: PointLaw<Fp2>,
  lines: Lines,
): MillerLoop {
  const { arena, constants, fp, fp2, fp12 } = tower;
  const { millerSteps } = constants;
  const { mulLine, mulMonicLine } = createLineMultiplier(tower);
  const pairShape = struct({ xOverY: fp.shape, yInverse: fp.shape, walk: lines.walkShape });
  const { p, q, inverse, pair, l } = arena.locals({
    ...{ p: g1.shape, q: g2.shape, inverse: fp.shape },
    ...{ pair: pairShape, l: lines.lineShape },
  });

  function pairBegin(input: EnginePair<Float64Array>): void {
    let isTrivial = 0;
    if (!input.isPrepared) {
      q.data.set(input.q);
      isTrivial = lines.walkBegin(pair.walk, q);
    }
    p.data.set(input.p);
    fp.inv(inverse, p.y);
    fp.copyIf(inverse, fp.zero, isTrivial);
    fp.mul(pair.xOverY, p.x, inverse);
    fp.mul(pair.yInverse, p.z, inverse);
  }

  function lineEvaluate(): void {
    fp2.mulFp(l.x, l.x, pair.xOverY);
    fp2.mulFp(l.constant, l.constant, pair.yInverse);
  }

  return (f, pairs) => {
    const states = new Float64Array(pairs.length * pairShape.size);
    for (let j = 0; j < pairs.length; j++) {
      pairBegin(pairs[j]);
      storeItem(states, j, pair.data);
    }
    fp12.setOne(f);
    for (let i = 0; i < millerSteps.length; i++) {
      if (i > 0 && millerSteps[i] === STEP.double) fp12.sqr(f, f);
      for (let j = 0; j < pairs.length; j++) {
        loadItem(pair.data, states, j);
        if (pairs[j].isPrepared) {
          loadItem(l.x.data, pairs[j].q, 2 * i);
          loadItem(l.constant.data, pairs[j].q, 2 * i + 1);
          lineEvaluate();
          mulMonicLine(f, l);
        } else {
          lines.walkStep(l, pair.walk, millerSteps[i]);
          storeItem(states, j, pair.data);
          lineEvaluate();
          mulLine(f, l);
        }
      }
    }
    states.fill(0);
  };
}
