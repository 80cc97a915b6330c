/**
 * Unrolled forms of the three kernels in src-c/field/multiply.inc.h. Columns are uint64_t, so that
 * intermediate sums may wrap.
 */
import { negatedInverse, powerOfTwo, range, signedLimbs } from '../math/integers.ts';
import { friendlyMultiple, PLAIN_STEPS } from '../math/montgomery.ts';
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

const constant = (value: bigint): string => `(uint64_t)${value}`;

/**
 * Column k of m·q, where m may be shorter than q, in about half the products. With d_i = m_i·q_i,
 *     m_i·q_j + m_j·q_i = (m_i - m_j)(q_j - q_i) + d_i + d_j,
 * and q_j - q_i is a constant (Scott, "Missing a trick: Karatsuba variations", ePrint 2015/1247).
 * `diagonal` is the sum of the d_i that the column needs, which `updates` keeps up to date.
 */
function pairedColumn(
  count: number,
  q: readonly bigint[],
  k: number,
): { updates: string[]; terms: string[] } {
  if (k < 0) return { updates: [], terms: [] };
  const terms = range(count).flatMap((i) => {
    const j = k - i;
    if (j <= i || j >= q.length) return [];
    return j < count ? `(m${i} - m${j}) * ${constant(q[j] - q[i])}` : `m${i} * ${constant(q[j])}`;
  });
  if (k >= 2 * count - 1) return { updates: [], terms };
  const updates =
    k < count
      ? [`const uint64_t d${k} = m${k} * ${constant(q[k])};`, `diagonal += d${k};`]
      : [`diagonal -= d${k - count};`];
  return { updates, terms: ['diagonal', ...terms] };
}

function reduceKernel(prefix: string, layout: Layout): string {
  const { modulus, limbs, limbBits } = layout;
  const p = signedLimbs(modulus, limbs, limbBits).map(constant);
  const friendly = friendlyMultiple(layout);
  const friendlySteps = limbs - PLAIN_STEPS;
  const [half, mask] = [powerOfTwo(limbBits - 1), powerOfTwo(limbBits) - 1n];
  const shifted = (value: string, bits: number): string =>
    `(uint64_t)((int64_t)(${value}) >> ${bits})`;
  // Scaled to the top of a word, the product's own overflow does the masking.
  const spare = 64 - limbBits;
  const inverse = `0x${(negatedInverse(modulus, limbBits) << BigInt(spare)).toString(16)}ULL`;

  function finishColumn(k: number): string[] {
    const carry = `sum = ${shifted('sum', limbBits)};`;
    if (k < friendlySteps) return [`const uint64_t m${k} = sum & ${mask};`, carry];
    if (k >= limbs) return [`r[${k - limbs}] = (int32_t)(sum & ${mask}) - ${half};`, carry];
    const multiplier = shifted(`sum * ${inverse}`, spare);
    return [`const uint64_t m${k} = ${multiplier};`, `sum += m${k} * ${p[0]};`, carry];
  }

  const columns = range(2 * limbs - 1).flatMap((k) => {
    const { updates, terms } = pairedColumn(friendlySteps, friendly, k - 1);
    const known = range(PLAIN_STEPS)
      .map((i) => friendlySteps + i)
      .filter((i) => i < k);
    const plain = column(
      known.map((i) => `m${i}`),
      p,
      k - friendlySteps,
    );
    const rounding = k >= limbs ? [half] : [];
    const sum = `sum += ${[`a[${k}]`, ...terms, ...plain, ...rounding].join(' + ')};`;
    return [...updates, sum, ...finishColumn(k)];
  });
  return kernel(
    'r = a/R mod p, column by column.',
    `${prefix}_reduce_kernel(int32_t *r, const uint64_t *a)`,
    ['uint64_t sum = 0, diagonal = 0;', ...columns, `r[${limbs - 1}] = (int32_t)sum;`],
  );
}

export function kernels(prefix: string, layout: Layout): string {
  return [mulKernel, sqrKernel, reduceKernel].map((emit) => emit(prefix, layout)).join('\n');
}
