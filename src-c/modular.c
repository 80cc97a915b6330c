/* The core for integers whose size and modulus come at run time, as one translation unit. It is
 * freestanding: no library, no heap, no randomness, and no state between calls.
 *
 * Integers cross as big-endian bytes, at least one. Their lengths are public, and their values
 * secret. src-ts/engine/modular-engine.ts gives each export's contract. */

#include "exports/export.h"
#include "modular/invert.h"
#include "modular/natural.h"
#include "modular/power_vartime.h"
#include "modular/primality.h"

void EXPORT(add) (uint8_t *r, const uint8_t *a, const uint8_t *b, size_t length) {
    r[0] = (uint8_t)add_signed(r + 1, a, b, length, 1);
}

int32_t EXPORT(sub) (uint8_t *r, const uint8_t *a, const uint8_t *b, size_t length) {
    return -add_signed(r, a, b, length, -1);
}

size_t EXPORT(mul_scratch_size) (size_t a_length, size_t b_length) {
    return sizeof(int32_t) * multiply_scratch_limbs(a_length, b_length);
}

void EXPORT(mul) (uint8_t *r, const uint8_t *a, size_t a_length, const uint8_t *b, size_t b_length,
                  void *scratch) {
    multiply(r, a, a_length, b, b_length, scratch);
}

/* For extended_gcd too. */
size_t EXPORT(divide_scratch_size) (size_t a_length, size_t length) {
    return sizeof(int32_t) * divide_scratch_limbs(a_length, length);
}

/* Writes the quotient, and then the remainder. */
void EXPORT(divide) (uint8_t *r, const uint8_t *a, size_t a_length, const uint8_t *b, size_t length,
                     void *scratch) {
    divide(r, r + a_length, a, a_length, b, length, scratch);
}

/* Writes the gcd, and then the cofactor of a. */
void EXPORT(extended_gcd) (uint8_t *r, const uint8_t *a, size_t a_length, const uint8_t *modulus,
                           size_t length, void *scratch) {
    extended_gcd(r, r + length, a, a_length, modulus, length, scratch);
}

/* Describes a base and its exponent, which lie end to end after those before them. */
typedef struct {
    uint32_t base_length, exponent_length, window;
} power_layout;

/* A table has 2^window entries, or half as many if its windows slide. */
size_t EXPORT(pow_scratch_size) (size_t count, size_t entries, size_t longest_base, size_t length) {
    size_t limbs = entries * LIMB_COUNT(length) + montgomery_scratch_limbs(longest_base, length);
    return count * sizeof(power) + limbs * sizeof(int32_t);
}

static void product_of_powers(uint8_t *r, const power_layout *layouts, size_t count,
                              const uint8_t *operands, const uint8_t *modulus, size_t length,
                              void *scratch, bool slides) {
    power *powers = scratch;
    int32_t *room = (int32_t *)(powers + count), product[MAX_LIMBS];
    montgomery m;
    montgomery_init(&m, modulus, length);
    for (size_t k = 0; k < count; k++) {
        const power_layout l = layouts[k];
        const uint8_t *exponent = operands + l.base_length;
        powers[k] =
            (power){operands, exponent, l.base_length, l.exponent_length, l.window, room, 0, 0};
        operands = exponent + l.exponent_length;
        room += m.n << (l.window - slides);
    }
    if (slides)
        multi_pow_vartime(product, powers, count, &m, room);
    else
        multi_pow(product, powers, count, &m, room);
    montgomery_to_bytes(r, length, product, &m);
}

void EXPORT(multi_pow) (uint8_t *r, const power_layout *layouts, size_t count,
                        const uint8_t *operands, const uint8_t *modulus, size_t length,
                        void *scratch) {
    product_of_powers(r, layouts, count, operands, modulus, length, scratch, false);
}

void EXPORT(multi_pow_vartime) (uint8_t *r, const power_layout *layouts, size_t count,
                                const uint8_t *operands, const uint8_t *modulus, size_t length,
                                void *scratch) {
    product_of_powers(r, layouts, count, operands, modulus, length, scratch, true);
}

size_t EXPORT(miller_rabin_scratch_size) (size_t base_length, size_t length) {
    return sizeof(int32_t) * miller_rabin_scratch_limbs(base_length, length);
}

uint32_t EXPORT(miller_rabin) (const uint8_t *base, size_t base_length, const uint8_t *candidate,
                               size_t length, void *scratch) {
    return miller_rabin(candidate, length, base, base_length, scratch);
}

void EXPORT(sieve) (uint8_t *verdicts, const uint8_t *candidates, size_t count, size_t length,
                    const uint32_t *primes, size_t prime_count, uint32_t is_safe) {
    for (size_t i = 0; i < count; i++, candidates += length) {
        verdicts[i] = survives_sieve(candidates, length, primes, prime_count, ct_from_bit(is_safe));
    }
}
