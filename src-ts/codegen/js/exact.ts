/**
 * Straight-line arithmetic on doubles that is exact by construction. Every term carries a bound on
 * its size, and whatever could pass 2^53 stops the generator.
 */
import { ensure } from '../declaration.ts';
import { abs, powerOfTwo, sum } from '../math/integers.ts';
import { RADIX } from './layout.ts';

export const EXACT_LIMIT = powerOfTwo(53);

/** An expression whose value is an integer no larger in size than `bound`. */
export interface Term {
  readonly code: string;
  readonly bound: bigint;
}

/** The constants that emitted code names. Near 1.5·2^78, doubles are 2^26 apart. */
export const PRELUDE = `const ROUNDER = 1.5 * 2 ** 78;
const SHIFT = 2 ** -26;
`;

export function term(code: string, bound: bigint): Term {
  ensure(bound <= EXACT_LIMIT, `${code} may pass 2^53`);
  return { code, bound };
}

export const constant = (value: bigint): Term => term(String(value), abs(value));

/** Neither factor may be a sum. */
export const times = (a: Term, b: Term): Term => term(`${a.code} * ${b.code}`, a.bound * b.bound);

/** Every partial sum is within the bound of the whole, so it is exact too. */
export function plus(terms: readonly Term[]): Term {
  const code = terms.map((t) => t.code).join(' + ');
  return term(code || '0', sum(terms.map((t) => t.bound)));
}

/** The body of a function. */
export class Body {
  readonly statements: string[] = [];

  /** Evaluates a term once, into a constant of its own. */
  hold({ code, bound }: Term, name = `t${this.statements.length}`): Term {
    this.statements.push(`const ${name} = ${code};`);
    return { code: name, bound };
  }

  store(place: string, value: Term, limit: bigint): void {
    ensure(value.bound <= limit, `${place} may pass its bound`);
    this.statements.push(`${place} = ${value.code};`);
  }

  /**
   * Writes a sum as low + RADIX·(the sum of the carries), with low at most RADIX/2 in size. A sum
   * too large for one double goes in several runs, each starting from the last one's low part.
   */
  split(terms: readonly Term[]): { low: Term; carries: Term[] } {
    const carries: Term[] = [];
    let low: Term | undefined;
    for (const run of runs(terms)) {
      const whole = this.hold(plus(low ? [...run, low] : run));
      const rounded = this.hold(
        term(`${whole.code} + ROUNDER - ROUNDER`, whole.bound + RADIX / 2n),
      );
      carries.push(term(`${rounded.code} * SHIFT`, rounded.bound / RADIX));
      low = this.hold(term(`${whole.code} - ${rounded.code}`, RADIX / 2n));
    }
    return { low: low ?? constant(0n), carries };
  }
}

/** Consecutive terms, as many at a time as leave room for a low part and for rounding. */
function runs(terms: readonly Term[]): Term[][] {
  const result: Term[][] = [];
  let room = -1n;
  for (const next of terms) {
    if (next.bound > room) {
      result.push([]);
      room = EXACT_LIMIT - RADIX;
    }
    result[result.length - 1].push(next);
    room -= next.bound;
  }
  return result;
}
