/* Splitting a scalar along an endomorphism, and reading signed digits from the parts.
 *
 * If the endomorphism multiplies by lambda, then k = k0 + k1*lambda + ... mod r with short parts:
 * Gallant, Lambert and Vanstone (CRYPTO 2001); Galbraith and Scott (ePrint 2008/117). The parts are
 * (k, 0, ...) less the nearest vector, by Babai's rounding, in the lattice of splittings of zero.
 */
#pragma once

#include "../field/fr.h"

enum { SCALAR_WORDS = CEIL_DIV(fr_bytes, 4), FRACTION_WORDS = SCALAR_WORDS + 1 };

/* Two's complement, little-endian, with room to read a whole window past the part's last bit. */
typedef struct {
    uint32_t word[SCALAR_PART_WORDS];
} scalar_part;

/* One basis vector. All is modulo the width of its type, which is all that the parts need. */
typedef struct {
    /* The vector's coefficient in (1, 0, ...), with FRACTION_WORDS after the point. */
    uint32_t coefficient[FRACTION_WORDS + SCALAR_PART_WORDS];
    scalar_part negated[SCALAR_MAX_PARTS];
} lattice_row;

/* sum += a*b, modulo 2^(32*length). sum and a have `length` words. */
static void words_mul_add(uint32_t *sum, const uint32_t *a, size_t length, const uint32_t *b,
                          size_t b_length) {
    for (size_t j = 0; j < b_length; j++) {
        uint64_t carry = 0;
        for (size_t i = 0; i + j < length; i++) {
            carry += sum[i + j] + (uint64_t)a[i] * b[j];
            sum[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
    }
}

/* `scalar` is big-endian and below r. */
static void scalar_split(scalar_part *parts, const uint8_t *scalar, const lattice_row *basis,
                         size_t count) {
    uint32_t k[SCALAR_WORDS] = {0};
    for (size_t i = 0; i < fr_bytes; i++) {
        k[i / 4] |= (uint32_t)scalar[fr_bytes - 1 - i] << (8 * (i % 4));
    }
    for (size_t j = 0; j < count; j++) parts[j] = (scalar_part){{0}};
    for (size_t i = 0; i < SCALAR_PART_WORDS && i < SCALAR_WORDS; i++) parts[0].word[i] = k[i];

    for (size_t i = 0; i < count; i++) {
        uint32_t rounded[COUNT_OF(basis->coefficient)] = {[FRACTION_WORDS - 1] = 1U << 31};
        words_mul_add(rounded, basis[i].coefficient, COUNT_OF(rounded), k, SCALAR_WORDS);
        for (size_t j = 0; j < count; j++) {
            words_mul_add(parts[j].word, basis[i].negated[j].word, SCALAR_PART_WORDS,
                          rounded + FRACTION_WORDS, SCALAR_PART_WORDS);
        }
    }
}

/* `count` bits, 16 at most, from a public position. */
static uint32_t scalar_bits(const scalar_part *k, unsigned position, unsigned count) {
    uint64_t bits = k->word[position / 32];
    if (position % 32 + count > 32) bits |= (uint64_t)k->word[position / 32 + 1] << 32;
    return (uint32_t)(bits >> (position % 32)) & ((1U << count) - 1);
}

/* Booth's recoding: a digit in [-2^(width-1), 2^(width-1)] from its window and the bit below.
 * Windows that cover the sign bit sum to k, for negative k too. */
static int32_t scalar_digit(const scalar_part *k, unsigned window, unsigned width) {
    uint32_t bits = scalar_bits(k, window * width, width);
    uint32_t below = window > 0 ? scalar_bits(k, window * width - 1, 1) : 0;
    return (int32_t)(bits + below - (bits >> (width - 1) << width));
}

/* The non-adjacent form: odd digits below 2^(width-1) in size, at least `width` places apart. */
static void scalar_naf_vartime(int8_t *digits, const scalar_part *k, unsigned bits,
                               unsigned width) {
    uint32_t carry = 0;
    for (unsigned i = 0; i < bits; i++) digits[i] = 0;
    for (unsigned i = 0; i < bits; i++) {
        if (scalar_bits(k, i, 1) == carry) continue;
        uint32_t window = scalar_bits(k, i, width) + carry;
        carry = window >> (width - 1);
        digits[i] = (int8_t)(window - (carry << width));
        i += width - 1;
    }
}
