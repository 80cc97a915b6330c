/* What the generated SIMD kernels are written with. */
#pragma once

#include "lanes.h"

static ALWAYS_INLINE u64x2 u64x2_load(const uint64_t *a) { return *(const u64x2 *)a; }
static ALWAYS_INLINE void u64x2_store(uint64_t *r, u64x2 a) { *(u64x2 *)r = a; }

/* Whole products of two lanes. Given an intrinsic, the compiler widens an operand once for all its
 * uses and multiplies in 64 bits, for which neither AVX2 nor NEON has an instruction. */
#define WIDENING_PRODUCT(name, instruction)                                                        \
    static ALWAYS_INLINE u64x2 name(i32x4 a, i32x4 b) {                                            \
        u64x2 r;                                                                                   \
        __asm__("local.get %1\nlocal.get %2\n" instruction "\nlocal.set %0"                        \
                : "=r"(r)                                                                          \
                : "r"(a), "r"(b));                                                                 \
        return r;                                                                                  \
    }
WIDENING_PRODUCT(mul_low_lanes, "i64x2.extmul_low_i32x4_s")
WIDENING_PRODUCT(mul_high_lanes, "i64x2.extmul_high_i32x4_s")

/* For products: src-ts/codegen/c/kernels/simd-products.ts has the algebra. */

/* Read anew, as one word: that is faster than taking lanes out of a vector. */
static ALWAYS_INLINE uint64_t even_less_odd(const int32_t *a, int count) {
    int64_t pair = count == 2 ? (int64_t)*(const volatile limb_pair *)a : (uint32_t)a[0];
    return (uint64_t)((int32_t)pair - (pair >> 32));
}

static ALWAYS_INLINE uint64_t odd_less_even(const int32_t *a, int count) {
    return -even_less_odd(a, count);
}

static ALWAYS_INLINE u64x2 join_columns(u64x2 before, u64x2 lanes, uint64_t difference) {
    return lanes + __builtin_shufflevector(before, lanes, 1, 2) + (u64x2){0, difference};
}

/* For reduction: src-ts/codegen/c/kernels/simd-reduce.ts has the algebra. */

static ALWAYS_INLINE i32x4 reverse_lanes(i32x4 a) {
    return __builtin_shufflevector(a, a, 3, 2, 1, 0);
}

static ALWAYS_INLINE u64x2 paired_products(i32x4 x, i32x4 y, const volatile i32x4 addends[2]) {
    x += addends[0];
    y += addends[1];
    return mul_low_lanes(x, y) + mul_high_lanes(x, y);
}

/* Keeps a column's terms from being added one by one to the carry, which comes last. */
static ALWAYS_INLINE uint64_t summed_apart(uint64_t a) {
    __asm__("" : "+r"(a));
    return a;
}
