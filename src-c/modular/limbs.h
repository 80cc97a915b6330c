/* Integers of any public length, as limbs from the lowest up. Unless a function says otherwise,
 * limbs lie in [0, B), for B = 2^LIMB_BITS. */
#pragma once

#include "../ct.h"

enum {
    LIMB_BITS = 29,
    LIMB_MASK = (1 << LIMB_BITS) - 1,
    /* Limbs come in blocks, each of which fills a vector. */
    BLOCK = 4,
    MAX_MODULUS_BYTES = 512,
};

/* The limbs for so many bytes and two bits more, which Montgomery's product needs. */
#define LIMB_COUNT(length) (BLOCK * CEIL_DIV(8 * (length) + 2, BLOCK * LIMB_BITS))

enum { MAX_LIMBS = LIMB_COUNT(MAX_MODULUS_BYTES) };

/* The same at run time. It traps rather than give more than `most`, or wrap around. */
static size_t checked_limb_count(size_t length, size_t most) {
    const size_t n = LIMB_COUNT(length);
    if (n < BLOCK || n > most) __builtin_trap();
    return n;
}

static void limbs_zero(int32_t *r, size_t n) {
    for (size_t i = 0; i < n; i++) r[i] = 0;
}

static void limbs_copy(int32_t *r, const int32_t *a, size_t n) {
    for (size_t i = 0; i < n; i++) r[i] = a[i];
}

/* From big-endian bytes, for n >= LIMB_COUNT(length). */
static void limbs_from_bytes(int32_t *r, size_t n, const uint8_t *bytes, size_t length) {
    uint64_t pending = 0;
    int bits = 0;
    for (size_t i = 0; i < n; i++) {
        for (; bits < LIMB_BITS; bits += 8) {
            if (length > 0) pending |= (uint64_t)bytes[--length] << bits;
        }
        r[i] = (int32_t)(pending & LIMB_MASK);
        pending >>= LIMB_BITS;
        bits -= LIMB_BITS;
    }
}

/* The lowest `length` bytes, which `a` must have. */
static void limbs_to_bytes(uint8_t *bytes, size_t length, const int32_t *a) {
    uint64_t pending = 0;
    for (int bits = 0; length > 0; bits -= 8) {
        if (bits < 8) {
            pending |= (uint64_t)*a++ << bits;
            bits += LIMB_BITS;
        }
        bytes[--length] = (uint8_t)pending;
        pending >>= 8;
    }
}

static ct_mask limbs_equal(const int32_t *a, const int32_t *b, size_t n) {
    uint32_t difference = 0;
    for (size_t i = 0; i < n; i++) difference |= (uint32_t)(a[i] ^ b[i]);
    return ct_is_zero(difference);
}

/* r += carry, from limbs of either sign and up to 30 bits. Returns what passes the top. */
static int32_t limbs_carry(int32_t *r, size_t n, int32_t carry) {
    for (size_t i = 0; i < n; i++) {
        carry += r[i];
        r[i] = carry & LIMB_MASK;
        carry >>= LIMB_BITS;
    }
    return carry;
}

/* r += k*a, where k and the limbs of r have either sign and up to 30 bits. Returns the same. */
static int32_t limbs_add_multiple(int32_t *r, const int32_t *a, size_t n, int32_t k) {
    int64_t carry = 0;
    for (size_t i = 0; i < n; i++) {
        carry += r[i] + (int64_t)k * a[i];
        r[i] = (int32_t)(carry & LIMB_MASK);
        carry >>= LIMB_BITS;
    }
    return (int32_t)carry;
}

/* Takes r from [-m, m) to [0, m), from limbs as limbs_carry takes them. */
static void limbs_make_positive(int32_t *r, const int32_t *m, size_t n) {
    limbs_add_multiple(r, m, n, -limbs_carry(r, n, 0));
}

/* The limb in [-B/2, B/2) that is congruent to a. */
static ALWAYS_INLINE int32_t signed_limb(uint32_t a) {
    return (int32_t)(a << (32 - LIMB_BITS)) >> (32 - LIMB_BITS);
}

/* -1/a mod 2^32 for odd a. 3a xor 2 is right to five bits, which each Newton step doubles. */
static uint32_t negated_inverse(uint32_t a) {
    uint32_t x = (3 * a) ^ 2;
    UNROLL
    for (int i = 0; i < 3; i++) x *= 2 - a * x;
    return 0U - x;
}
