/* Tests of secret candidates for primes. */
#pragma once

#include "power.h"

enum { MILLER_RABIN_WINDOW = 4 };

static size_t miller_rabin_scratch_limbs(size_t base_length, size_t length) {
    return (LIMB_COUNT(length) << MILLER_RABIN_WINDOW) +
           montgomery_scratch_limbs(base_length, length);
}

/* With candidate - 1 = d*2^s and d odd: whether base^d = 1, or base^(d*2^i) = -1 for some i < s.
 * To hide s, every i is tried. That accepts no more, since -1 at some i makes each prime factor,
 * and so the candidate, 1 modulo 2^(i + 1). */
static ct_mask miller_rabin(const uint8_t *candidate, size_t length, const uint8_t *base,
                            size_t base_length, int32_t *scratch) {
    int32_t x[MAX_LIMBS], seen[MAX_LIMBS], one[MAX_LIMBS], minus_one[MAX_LIMBS];
    uint8_t d[MAX_MODULUS_BYTES];
    montgomery m;
    montgomery_init(&m, candidate, length);
    const size_t n = m.n;

    limbs_from_bytes(x, n, candidate, length);
    limbs_copy(minus_one, x, n);
    x[0] &= ~1;
    shift_right(x, n, count_zeros(x, n, LOW_END));
    limbs_to_bytes(d, length, x);

    montgomery_one(one, &m, scratch);
    montgomery_canonical(one, one, &m);
    limbs_add_multiple(minus_one, one, n, -1);

    power p = {base, d, base_length, length, MILLER_RABIN_WINDOW, scratch, 0, 0};
    multi_pow(x, &p, 1, &m, scratch + (n << MILLER_RABIN_WINDOW));
    montgomery_canonical(seen, x, &m);
    ct_mask passes = limbs_equal(seen, one, n) | limbs_equal(seen, minus_one, n);
    for (size_t i = 1; i < 8 * length - 1; i++) {
        montgomery_sqr(x, x, &m);
        montgomery_canonical(seen, x, &m);
        passes |= limbs_equal(seen, minus_one, n);
    }
    return passes;
}

/* (sum + q*p)/B, for the q below B that makes it whole. */
static ALWAYS_INLINE uint32_t reduce_step(uint32_t sum, uint32_t p, uint32_t inverse) {
    return (uint32_t)((sum + (uint64_t)(sum * inverse & LIMB_MASK) * p) >> LIMB_BITS);
}

/* Whether the odd p divides a, or if `with_half` is set, a/2 rounded down. Montgomery's reduction
 * takes each to a number in [0, p] with no division, and only a multiple of p to 0 or p. */
static ct_mask has_factor(const int32_t *a, size_t n, uint32_t p, ct_mask with_half) {
    const uint32_t inverse = negated_inverse(p);
    uint32_t whole = 0, even = 0U - (a[0] & 1);
    for (size_t i = 0; i < n; i++) {
        whole = reduce_step(whole + a[i], p, inverse);
        even = reduce_step(even + a[i], p, inverse);
    }
    return ct_is_zero(whole) | ct_is_zero(whole ^ p) |
           (with_half & (ct_is_zero(even) | ct_is_zero(even ^ p)));
}

/* Stops at the first factor. So the time tells of a candidate only if it is to be thrown away. */
static bool survives_sieve(const uint8_t *candidate, size_t length, const uint32_t *primes,
                           size_t prime_count, ct_mask is_safe) {
    int32_t a[MAX_LIMBS];
    const size_t n = checked_limb_count(length, MAX_LIMBS);
    limbs_from_bytes(a, n, candidate, length);
    for (size_t i = 0; i < prime_count; i++) {
        if (has_factor(a, n, primes[i], is_safe)) return false;
    }
    return true;
}
