/**
 * Unrolled forms of the three kernels in src-c/field/multiply.inc.h. Columns are uint64_t, so that
 * intermediate sums may wrap.
 */
import { negatedInverse, powerOfTwo, range, signedLimbs } from '../math/integers.ts';
import type { Layout } from './layout.ts';

/** The terms of column k of a·b, where both are lists of variable names. */
function column(a: readonly string[], b: readonly string[], k: number): string[] {
  return a.flatMap((name, i) => (k - i >= 0 && k - i < b.length ? [`${name} * ${b[k - i]}`] : []));
}

/** Declares variables from expressions of type int32_t. */
function load(prefix: string, expressions: readonly string[]): [string[], string] {
  const names = expressions.map((_, i) => `${prefix}${i}`);
  const declarators = expressions.map((value, i) => `${names[i]} = (uint64_t)(${value})`);
  return [names, `const uint64_t ${declarators.join(', ')};`];
}

function kernel(comment: string, signature: string, statements: readonly string[]): string {
  const body = statements.map((statement) => `    ${statement}\n`).join('');
  return `/* ${comment} */\nstatic void ${signature} {\n${body}}\n`;
}

/**
 * One level of refined Karatsuba (Bernstein, CRYPTO 2009). With t = 2^(half·bits), L and H the
 * products of the low and high halves, and D = (aL - aH)(bH - bL):
 *     a·b = (1 + t)(L + t·H) + t·D.
 * Each of the three products is a stage of its own, with few enough operands to stay in registers.
 */
function mulKernel(prefix: string, { limbs }: Layout): string {
  const half = Math.ceil(limbs / 2);
  const limb = (array: string, i: number): string => (i < limbs ? `${array}[${i}]` : '0');
  const lowColumns = 2 * half - 1;
  const highColumns = 2 * (limbs - half) - 1;
  const halves = (name: string, start: number, length: number): [string[], string][] =>
    ['a', 'b'].map((array) =>
      load(
        array + name,
        range(length).map((i) => limb(array, start + i)),
      ),
    );
  const [[aLow, loadALow], [bLow, loadBLow]] = halves('l', 0, half);
  const [[aHigh, loadAHigh], [bHigh, loadBHigh]] = halves('h', half, limbs - half);
  const difference = (array: string, first: number, second: number): string =>
    `(int64_t)${limb(array, first)} - ${limb(array, second)}`;
  const [aDiff, loadADiff] = load(
    'ad',
    range(half).map((i) => difference('a', i, half + i)),
  );
  const [bDiff, loadBDiff] = load(
    'bd',
    range(half).map((i) => difference('b', half + i, i)),
  );

  // S = L + t·H. Its middle third waits in place, and its top third where it belongs in a·b.
  const place = (k: number): number => (k < 2 * half ? k : k + half);
  const sumAt = (k: number): string[] =>
    k < Math.max(lowColumns, half + highColumns) ? [`r[${place(k)}]`] : [];

  return kernel(
    'r = a*b, by one level of refined Karatsuba.',
    `${prefix}_mul_kernel(uint64_t *r, const int32_t *a, const int32_t *b)`,
    [
      loadALow,
      loadBLow,
      ...range(lowColumns).map((k) => `r[${k}] = ${column(aLow, bLow, k).join(' + ')};`),
      'MEMORY_FENCE();',
      loadAHigh,
      loadBHigh,
      ...range(highColumns).map((k) => {
        const operator = half + k < lowColumns ? '+=' : '=';
        return `r[${place(half + k)}] ${operator} ${column(aHigh, bHigh, k).join(' + ')};`;
      }),
      'MEMORY_FENCE();',
      loadADiff,
      loadBDiff,
      ...range(half).flatMap((k) => {
        const upper = [
          ...sumAt(half + k),
          ...sumAt(2 * half + k),
          ...column(aDiff, bDiff, half + k),
        ];
        const lower = [...sumAt(k), ...column(aDiff, bDiff, k)];
        return [
          `r[${2 * half + k}] = ${upper.join(' + ')};`,
          `r[${half + k}] += ${lower.join(' + ')};`,
        ];
      }),
    ],
  );
}

function sqrKernel(prefix: string, { limbs }: Layout): string {
  const [a, loadA] = load(
    'a',
    range(limbs).map((i) => `a[${i}]`),
  );
  const columns = range(2 * limbs - 1).map((k) => {
    const terms = column(a, a, k);
    const mirrored = terms.slice(0, terms.length >> 1);
    const doubled = mirrored.length > 0 ? [`2 * (${mirrored.join(' + ')})`] : [];
    const diagonal = terms.length % 2 === 1 ? [terms[terms.length >> 1]] : [];
    return `r[${k}] = ${[...doubled, ...diagonal].join(' + ')};`;
  });
  return kernel(
    'r = a^2, with each cross product taken once.',
    `${prefix}_sqr_kernel(uint64_t *r, const int32_t *a)`,
    [loadA, ...columns],
  );
}

function reduceKernel(prefix: string, { modulus, limbs, limbBits }: Layout): string {
  const p = signedLimbs(modulus, limbs, limbBits).map((limb) => `(${limb})`);
  const m = range(limbs).map((i) => `m${i}`);
  const [half, mask] = [powerOfTwo(limbBits - 1), powerOfTwo(limbBits) - 1n];
  // Scaled to the top of a word, the product's own overflow does the masking.
  const spare = 64 - limbBits;
  const inverse = `0x${(negatedInverse(modulus, limbBits) << BigInt(spare)).toString(16)}ULL`;

  const columns = range(2 * limbs - 1).flatMap((k) => {
    const terms = [`(int64_t)a[${k}]`, ...column(m.slice(0, k), p, k)];
    if (k >= limbs) {
      return [
        `sum += ${terms.join(' + ')} + ${half};`,
        `r[${k - limbs}] = (int32_t)(sum & ${mask}) - ${half};`,
        `sum >>= ${limbBits};`,
      ];
    }
    return [
      `sum += ${terms.join(' + ')};`,
      `const int64_t m${k} = (int64_t)((uint64_t)sum * ${inverse}) >> ${spare};`,
      `sum = (sum + m${k} * ${p[0]}) >> ${limbBits};`,
    ];
  });
  return kernel(
    'r = a/R mod p, column by column.',
    `${prefix}_reduce_kernel(int32_t *r, const uint64_t *a)`,
    ['int64_t sum = 0;', ...columns, `r[${limbs - 1}] = (int32_t)sum;`],
  );
}

export function kernels(prefix: string, layout: Layout): string {
  return [mulKernel, sqrKernel, reduceKernel].map((emit) => emit(prefix, layout)).join('\n');
}
