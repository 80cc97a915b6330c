/** The twin of src-c/group/rejection.h: 0, or one more than an index into `REJECTIONS`. */
import { type Bit, select } from '../ct.ts';

export function rejection(inRange: Bit, onCurve: Bit, inSubgroup: Bit): number {
  return select(inRange, select(onCurve, select(inSubgroup, 0, 3), 2), 1);
}
