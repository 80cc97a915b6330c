/** The templates that g1.h and g2.h both end by including. */
import type { GroupConstants } from '../constants.ts';
import type { Bit } from '../ct.ts';
import { createMap, type MapToGroup } from '../map/map.ts';
import type { Arena } from '../memory.ts';
import { createMsmVartime } from './buckets-vartime.ts';
import { createSecretMultiplier, type SecretMultiplier } from './fixed-base.ts';
import type { Msm } from './multiply.ts';
import { createPointBytes, type PointBytes } from './point-bytes.ts';
import { createAffineEntries } from './point-entries.ts';
import type { Point, PointLaw } from './point.ts';
import { createSplitter } from './scalar.ts';
import type { WithEndomorphism } from './template.ts';

/** What sets one curve's G1 or G2 apart. */
export interface Subgroup<C> extends WithEndomorphism<Point<C>> {
  readonly inSubgroup: (a: Point<C>) => Bit;
  readonly clearCofactor: (r: Point<C>) => void;
}

export interface PointGroup<C>
  extends PointLaw<C>, Subgroup<C>, PointBytes<C>, SecretMultiplier<Point<C>> {
  readonly msmVartime: Msm<Point<C>>;
  readonly map: MapToGroup<C>;
}

export function createPointGroup<C>(
  arena: Arena,
  constants: GroupConstants,
  law: PointLaw<C> & Subgroup<C>,
): PointGroup<C> {
  const splitter = createSplitter(arena, constants);
  const group = { ...law, ...createPointBytes(arena, law, constants, law.inSubgroup) };
  return {
    ...group,
    ...createSecretMultiplier(arena, law, createAffineEntries(arena, law), splitter),
    msmVartime: createMsmVartime(arena, law, splitter),
    map: createMap(arena, group, constants),
  };
}
