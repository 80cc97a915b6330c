/* Constant-time choices. Every choice that depends on a secret is built from these. */
#pragma once

#include "compiler.h"

/* All ones for true, zero for false. */
typedef uint32_t ct_mask;

/* Hides a value from the optimiser, which turns the uses of a known mask into branches. */
static ALWAYS_INLINE uint32_t ct_opaque(uint32_t a) {
    __asm__("" : "+r"(a));
    return a;
}

/* From the lowest bit. */
static ALWAYS_INLINE ct_mask ct_from_bit(uint32_t bit) { return ct_opaque(0U - (bit & 1)); }

static ALWAYS_INLINE ct_mask ct_is_negative(int32_t a) { return ct_opaque((ct_mask)(a >> 31)); }

/* The inner barrier keeps the compiler from recognising a comparison, and making it a select. */
static ALWAYS_INLINE ct_mask ct_is_zero(uint32_t a) {
    return ct_is_negative((int32_t)ct_opaque(~a & (a - 1)));
}

static ALWAYS_INLINE uint32_t ct_select(ct_mask mask, uint32_t if_set, uint32_t if_clear) {
    return if_clear ^ ((if_set ^ if_clear) & mask);
}

static ALWAYS_INLINE uint32_t ct_negate_if(ct_mask mask, uint32_t a) { return (a ^ mask) - mask; }

static ALWAYS_INLINE uint64_t ct_widen(ct_mask mask) { return (uint64_t)(int32_t)mask; }
