/* WebAssembly's 128-bit vectors, in the build that has them. Each use has a scalar form beside it.
 * The generated kernels are written with the second half of this file. */
#pragma once

#include "compiler.h"

#if !defined(__wasm_simd128__) || !USE_GENERATED_KERNELS
#define USE_SIMD 0
#define SIMD_INLINE
#else
#define USE_SIMD 1
/* For sums, which in vectors are little longer than a call. */
#define SIMD_INLINE ALWAYS_INLINE

typedef int32_t i32x4 __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint64_t u64x2 __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint64_t limb_pair __attribute__((aligned(4), may_alias));

static ALWAYS_INLINE u64x2 u64x2_load(const uint64_t *a) { return *(const u64x2 *)a; }
static ALWAYS_INLINE void u64x2_store(uint64_t *r, u64x2 a) { *(u64x2 *)r = a; }

/* Four limbs, or all that there are if `count` is less. One or two fill both halves. */
static ALWAYS_INLINE i32x4 load_limbs(const int32_t *a, int count) {
    if (count >= 4) return *(const i32x4 *)a;
    if (count == 3) return (i32x4){a[0], a[1], a[2], 0};
    uint64_t pair = count == 2 ? *(const limb_pair *)a : (uint32_t)a[0];
    return (i32x4)(u64x2){pair, pair};
}

static ALWAYS_INLINE void store_limbs(int32_t *r, i32x4 a, int count) {
    if (count >= 4) {
        *(i32x4 *)r = a;
        return;
    }
    if (count >= 2) *(limb_pair *)r = ((u64x2)a)[0];
    if (count % 2 == 1) r[count - 1] = a[count - 1];
}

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
    int64_t pair = count == 2 ? (int64_t) * (const volatile limb_pair *)a : (uint32_t)a[0];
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
#endif
