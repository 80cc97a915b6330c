/* Montgomery's product modulo any odd m, with R = B^n > 4m.
 *
 * A residue is a value in (-m, m) on balanced limbs, which lie in [-B/2, B/2). So are the digits of
 * the multiple q of m that a reduction adds, and |ab + qm|/R < m/4 + 0.51m: no product ends in a
 * conditional subtraction.
 *
 * A product of limbs is at most 2^56 in size, so a column holds 127 of them and its carries. It
 * gains one from each row, or two in a square, and is relaxed after every RELAX_ROWS rows. The most
 * that it meets is thus 2*RELAX_ROWS: in a square, or from the last rows of a product (in which a
 * square has half as many pairs) and the first of its reduction. */
#pragma once

#include "divide.h"
#include "rows.h"

enum { RELAX_ROWS = 56 };

/* Limbs that add_rows may read a block beyond, at either end. They start at index BLOCK. */
typedef int32_t padded_limbs[BLOCK + MAX_LIMBS + BLOCK];

typedef struct {
    _Alignas(16) int64_t columns[2 * MAX_LIMBS];
    padded_limbs modulus, operand;
    int32_t divisor_limbs[MAX_LIMBS];
    divisor divisor;
    size_t n;
    uint32_t negated_inverse; /* of m */
} montgomery;

/* For a below R/4. */
static void balance(int32_t *r, const int32_t *a, size_t n) {
    int32_t carry = 0;
    for (size_t i = 0; i < n; i++) {
        carry += a[i];
        r[i] = signed_limb(carry);
        carry = (carry - r[i]) >> LIMB_BITS;
    }
}

static void montgomery_init(montgomery *m, const uint8_t *modulus, size_t length) {
    int32_t *limbs = m->modulus + BLOCK;
    const size_t n = m->n = checked_limb_count(length, MAX_LIMBS);
    limbs_zero(m->modulus, COUNT_OF(m->modulus));
    limbs_zero(m->operand, COUNT_OF(m->operand));
    limbs_from_bytes(limbs, n, modulus, length);
    balance(limbs, limbs, n);
    m->negated_inverse = negated_inverse(limbs[0]);
    divisor_init(&m->divisor, m->divisor_limbs, n, modulus, length);
}

static ALWAYS_INLINE void clear_columns(int64_t *t, size_t count) {
    for (const int64_t *end = t + count; t != end; t += 2 * BLOCK) {
        UNROLL
        for (int j = 0; j < 2 * BLOCK / COLUMN_LANES; j++)
            ((column_lanes *)t)[j] = (column_lanes){0};
    }
}

/* Moves the high part of each of t[0..count) to the next column, which leaves them below 2^35. */
static void relax(int64_t *t, size_t count) {
    int64_t high = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t column = t[i];
        t[i] = (column & LIMB_MASK) + high;
        high = column >> LIMB_BITS;
    }
    t[count] += high;
}

/* Before row i, whose columns start at t[i]. Earlier rows reach no further than t[i + n - 2]. */
static ALWAYS_INLINE void relax_if_due(int64_t *t, size_t i, size_t n) {
    if (i == RELAX_ROWS || i == 2 * RELAX_ROWS) relax(t + i, n - 1);
}
_Static_assert(MAX_LIMBS <= 3 * RELAX_ROWS, "relax_if_due must know every row that is due");

/* Finds the digits q that clear a block of columns, and returns the carry out of it. */
static ALWAYS_INLINE int64_t clear_block(int32_t q[BLOCK], const int64_t *t, int64_t carry,
                                         const montgomery *m) {
    const int32_t *modulus = m->modulus + BLOCK;
    UNROLL
    for (int j = 0; j < BLOCK; j++) {
        int64_t column = t[j];
        UNROLL
        for (int k = 0; k < j; k++) column += (int64_t)q[k] * modulus[j - k];
        column += carry;
        q[j] = signed_limb((uint32_t)column * m->negated_inverse);
        carry = (column + (int64_t)q[j] * modulus[0]) >> LIMB_BITS;
    }
    return carry;
}

/* r = columns/R. */
static void montgomery_reduce(int32_t *r, montgomery *m) {
    const size_t n = m->n;
    int64_t *t = m->columns, carry = 0;
    for (size_t i = 0; i < n; i += BLOCK) {
        int32_t q[BLOCK];
        relax_if_due(t, i, n);
        carry = clear_block(q, t + i, carry, m);
        add_rows(t + i + BLOCK, q, m->modulus + 2 * BLOCK, n);
    }
    for (size_t i = 0; i < n; i += BLOCK) {
        UNROLL
        for (int j = 0; j < BLOCK; j++) {
            carry += t[n + i + j] + (1 << (LIMB_BITS - 1));
            r[i + j] = (int32_t)(carry & LIMB_MASK) - (1 << (LIMB_BITS - 1));
            carry >>= LIMB_BITS;
        }
    }
}

/* Puts k*a between two blocks of zeros, and returns where. */
static ALWAYS_INLINE int32_t *set_operand(montgomery *m, const int32_t *a, int32_t k) {
    int32_t *operand = m->operand + BLOCK;
    for (size_t i = 0, n = m->n; i < n; i += BLOCK) {
        UNROLL
        for (int j = 0; j < BLOCK; j += LIMB_LANES) {
            store_limbs(operand + i + j, k * load_limbs(a + i + j, LIMB_LANES), LIMB_LANES);
        }
    }
    return operand;
}

/* r = a*b/R. r may alias either. */
static void montgomery_mul(int32_t *r, const int32_t *a, const int32_t *b, montgomery *m) {
    const size_t n = m->n;
    const int32_t *operand = set_operand(m, b, 1);
    clear_columns(m->columns, 2 * n);
    for (size_t i = 0; i < n; i += BLOCK) {
        relax_if_due(m->columns, i, n);
        add_rows(m->columns + i, a + i, operand, n + BLOCK);
    }
    montgomery_reduce(r, m);
}

/* r = a^2/R. Each block of a multiplies itself, twice the blocks above it, and none below. */
static void montgomery_sqr(int32_t *r, const int32_t *a, montgomery *m) {
    const size_t n = m->n;
    int32_t *operand = set_operand(m, a, 2);
    clear_columns(m->columns, 2 * n);
    for (size_t i = 0; i < n; i += BLOCK) {
        UNROLL
        for (int j = 0; j < BLOCK; j += LIMB_LANES) {
            store_limbs(operand + i + j - BLOCK, (limb_lanes){0}, LIMB_LANES);
            store_limbs(operand + i + j, load_limbs(a + i + j, LIMB_LANES), LIMB_LANES);
        }
        relax_if_due(m->columns, i, n);
        add_rows(m->columns + 2 * i, a + i, operand + i, n - i + BLOCK);
    }
    montgomery_reduce(r, m);
}

static size_t montgomery_scratch_limbs(size_t a_length, size_t length) {
    return LIMB_COUNT(a_length) + 2 * LIMB_COUNT(length);
}

/* r = a*R, for a of any size. */
static void montgomery_from_bytes(int32_t *r, const uint8_t *a, size_t a_length,
                                  const montgomery *m, int32_t *scratch) {
    divide_bytes(scratch, a, a_length, m->n, &m->divisor);
    balance(r, scratch, m->n);
}

static void montgomery_one(int32_t *r, const montgomery *m, int32_t *scratch) {
    const uint8_t one = 1;
    montgomery_from_bytes(r, &one, 1, m, scratch);
}

/* The same value in [0, m), on limbs that are not balanced: the form in which residues compare. */
static void montgomery_canonical(int32_t *r, const int32_t *a, const montgomery *m) {
    limbs_copy(r, a, m->n);
    limbs_make_positive(r, m->modulus + BLOCK, m->n);
}

/* Writes a/R. */
static void montgomery_to_bytes(uint8_t *bytes, size_t length, const int32_t *a, montgomery *m) {
    int32_t plain[MAX_LIMBS];
    clear_columns(m->columns, 2 * m->n);
    for (size_t i = 0; i < m->n; i++) m->columns[i] = a[i];
    montgomery_reduce(plain, m);
    montgomery_canonical(plain, plain, m);
    limbs_to_bytes(bytes, length, plain);
}
