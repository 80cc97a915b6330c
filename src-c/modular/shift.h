/* Shifts by a secret distance. Whole limbs move by each power of two in turn, or seem to. */
#pragma once

#include "limbs.h"

typedef struct {
    uint32_t limbs, bits; /* bits < LIMB_BITS */
} distance;

enum end { LOW_END, HIGH_END };

/* The run of zeros at one end of a, which is not zero. */
static distance count_zeros(const int32_t *a, size_t n, enum end end) {
    distance zeros = {0, 0};
    uint32_t first = 0; /* the first limb that is not zero */
    for (size_t i = 0; i < n; i++) {
        first |= (uint32_t)a[end == LOW_END ? i : n - 1 - i] & ct_is_zero(first);
        zeros.limbs -= ct_is_zero(first);
    }
    ct_mask in_run = ~0U;
    for (int i = 0; i < LIMB_BITS; i++) {
        in_run &= ~ct_from_bit(first >> (end == LOW_END ? i : LIMB_BITS - 1 - i));
        zeros.bits -= in_run;
    }
    return zeros;
}

/* For by.limbs < limit. */
static void shift_left(int32_t *r, size_t n, distance by, size_t limit) {
    for (size_t step = 1; step < limit; step *= 2, by.limbs >>= 1) {
        ct_mask move = ct_from_bit(by.limbs);
        for (size_t i = n; i-- > 0;) {
            r[i] = (int32_t)ct_select(move, i >= step ? r[i - step] : 0, r[i]);
        }
    }
    uint32_t below = 0;
    for (size_t i = 0; i < n; i++) {
        uint32_t limb = r[i];
        r[i] = (int32_t)((limb << by.bits | below >> (LIMB_BITS - by.bits)) & LIMB_MASK);
        below = limb;
    }
}

/* For by.limbs < n. */
static void shift_right(int32_t *r, size_t n, distance by) {
    for (size_t step = 1; step < n; step *= 2, by.limbs >>= 1) {
        ct_mask move = ct_from_bit(by.limbs);
        for (size_t i = 0; i < n; i++) {
            r[i] = (int32_t)ct_select(move, i + step < n ? r[i + step] : 0, r[i]);
        }
    }
    uint32_t above = 0;
    for (size_t i = n; i-- > 0;) {
        uint32_t limb = r[i];
        r[i] = (int32_t)((limb >> by.bits | above << (LIMB_BITS - by.bits)) & LIMB_MASK);
        above = limb;
    }
}
