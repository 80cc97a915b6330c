/** The twin of src-c/group/seed.inc.h: multiplication by the curve's seed x. */
import type { Arena, Flat } from '../memory.ts';
import type { GroupLaw } from './template.ts';

export function createMulByX<T extends Flat>(
  arena: Arena,
  law: GroupLaw<T>,
  digits: readonly number[],
): (r: T, a: T) => void {
  const { plus, minus } = arena.locals({ plus: law.shape, minus: law.shape });
  return (r, a) => {
    plus.data.set(a.data);
    law.neg(minus, a);
    r.data.set(digits[0] > 0 ? plus.data : minus.data);

    let doublings = 0;
    for (let i = 1; i < digits.length; i++) {
      doublings++;
      if (digits[i] === 0) continue;
      law.doubleTimes(r, doublings);
      law.add(r, r, digits[i] > 0 ? plus : minus);
      doublings = 0;
    }
    law.doubleTimes(r, doublings);
  };
}
