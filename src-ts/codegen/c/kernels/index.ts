/**
 * Unrolled forms of the three kernels in src-c/field/multiply.inc.h. Columns are uint64_t, so that
 * intermediate sums may wrap.
 */
import type { Layout } from '../layout.ts';
import { mulKernel, sqrKernel } from './products.ts';
import { reduceKernel } from './reduce.ts';
import { simdMulKernel, simdSqrKernel } from './simd-products.ts';
import { simdReduceKernel } from './simd-reduce.ts';

export function kernels(prefix: string, layout: Layout): string {
  return [
    '#if USE_SIMD',
    '#include "../../field/simd_kernels.h"\n',
    simdMulKernel(prefix, layout),
    simdSqrKernel(prefix, layout),
    simdReduceKernel(prefix, layout),
    '#else',
    mulKernel(prefix, layout),
    sqrKernel(prefix, layout),
    reduceKernel(prefix, layout),
    '#endif\n',
  ].join('\n');
}
