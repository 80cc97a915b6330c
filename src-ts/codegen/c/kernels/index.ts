/**
 * Unrolled forms of the three kernels in src-c/field/multiply.inc.h. Columns are uint64_t, so that
 * intermediate sums may wrap.
 */
import type { Layout } from '../layout.ts';
import { mulKernel, sqrKernel } from './products.ts';
import { reduceKernel } from './reduce.ts';
import { simdMulKernel, simdSqrKernel } from './simd-products.ts';
import { simdReduceKernel } from './simd-reduce.ts';

export function kernels(prefix: string, layout: Layout, hasSimdBuild: boolean): string {
  const isGeneral = layout.reduction === 'general';
  const plain = [mulKernel, sqrKernel, ...(isGeneral ? [reduceKernel] : [])];
  const simd = [simdMulKernel, simdSqrKernel, ...(isGeneral ? [simdReduceKernel] : [])];
  const write = (list: typeof plain): string => list.map((emit) => emit(prefix, layout)).join('\n');
  if (!hasSimdBuild) return write(plain);
  return [
    '#if USE_SIMD',
    '#include "../../field/simd_kernels.h"\n',
    write(simd),
    '#else',
    write(plain),
    '#endif\n',
  ].join('\n');
}
