/** The twin of src-c/map/map.inc.h. */
import type { GroupConstants } from '../constants.ts';
import type { PointBytes } from '../group/point-bytes.ts';
import type { Point, PointLaw } from '../group/point.ts';
import type { Arena } from '../memory.ts';
import { createSswu } from './sswu.ts';
import { createSvdw } from './svdw.ts';

export type MapToGroup<C> = (r: Point<C>, uniformBytes: Uint8Array, count: number) => void;

export function createMap<C>(
  arena: Arena,
  group: PointLaw<C> & PointBytes<C> & { readonly clearCofactor: (r: Point<C>) => void },
  constants: GroupConstants,
): MapToGroup<C> {
  const { field } = group;
  const mapToCurve =
    constants.map === 'sswu'
      ? createSswu(arena, field, constants)
      : createSvdw(arena, field, constants, group.curvePolynomial);
  const { u, point } = arena.locals({ u: field.shape, point: group.shape });

  return (r, uniformBytes, count) => {
    for (let i = 0; i < count; i++) {
      field.fromBytesReduced(u, uniformBytes, i * field.hashBytes, field.hashBytes);
      mapToCurve(i === 0 ? r : point, u);
      if (i > 0) group.add(r, r, point);
    }
    group.clearCofactor(r);
  };
}
