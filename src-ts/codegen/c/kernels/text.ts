/** The pieces of C that every kernel is written with. */
import { negatedInverse, signedLimbs } from '../../math/integers.ts';
import type { Layout } from '../layout.ts';

/** The terms of column k of a·b, where both are lists of variable names. */
export function column(a: readonly string[], b: readonly string[], k: number): string[] {
  return a.flatMap((name, i) => (k - i >= 0 && k - i < b.length ? [`${name} * ${b[k - i]}`] : []));
}

/** Declares variables from expressions of type int32_t. */
export function load(prefix: string, expressions: readonly string[]): [string[], string] {
  const names = expressions.map((_, i) => `${prefix}${i}`);
  const declarators = expressions.map((value, i) => `${names[i]} = (uint64_t)(${value})`);
  return [names, `const uint64_t ${declarators.join(', ')};`];
}

export function kernel(comment: string, signature: string, statements: readonly string[]): string {
  const body = statements.map((statement) => `    ${statement}\n`).join('');
  return `/* ${comment} */\nstatic void ${signature} {\n${body}}\n`;
}

/** The sum of a square's column, which reads the same from both ends. */
export function squareColumn(terms: readonly string[]): string {
  const mirrored = terms.slice(0, terms.length >> 1);
  const doubled = mirrored.length > 0 ? [`2 * (${mirrored.join(' + ')})`] : [];
  const diagonal = terms.length % 2 === 1 ? [terms[terms.length >> 1]] : [];
  return [...doubled, ...diagonal].join(' + ');
}

export const constant = (value: bigint): string => `(uint64_t)${value}`;

const shifted = (value: string, bits: number): string =>
  `(uint64_t)((int64_t)(${value}) >> ${bits})`;

/** Moves a reduction's running `sum` on to the next column. */
export const carry = (limbBits: number): string => `sum = ${shifted('sum', limbBits)};`;

/** Clears column k of `sum` with m_k times p, for a signed m_k. */
export function plainStep({ modulus, limbs, limbBits }: Layout, k: number): string[] {
  // Scaled to the top of a word, the product's own overflow does the masking.
  const spare = 64 - limbBits;
  const inverse = `0x${(negatedInverse(modulus, limbBits) << BigInt(spare)).toString(16)}ULL`;
  return [
    `const uint64_t m${k} = ${shifted(`sum * ${inverse}`, spare)};`,
    `sum += m${k} * ${constant(signedLimbs(modulus, limbs, limbBits)[0])};`,
    carry(limbBits),
  ];
}
