/* libFuzzer's entry to every export that reads bytes. The first byte picks the decoder. If its top
 * bit is set the rest is XORed onto a valid encoding, since noise almost never is one. */

#include <string.h>

#include "../../src-c/core.c"
#include "expect.h"

/* Whether r*a is the identity, by doubling and adding: no endomorphism, unlike the decoders. GT's
 * doubling assumes the cyclotomic subgroup, so a + a stands in for it. A failed addition
 * gives (0 : 0 : 0), which equals everything: so the result must also differ from something. */
#define g1_set_other export_g1_generator
#define g2_set_other export_g2_generator
#define gt_set_other(r) memset(r, 0, sizeof(gt))
#define DEFINE_HAS_ORDER_R(g)                                                                      \
    static bool g##_has_order_r(const g *a) {                                                      \
        static const uint8_t order[] = FR_MODULUS_BYTES;                                           \
        g sum, identity, other;                                                                    \
        export_##g##_identity(&identity);                                                          \
        sum = identity;                                                                            \
        g##_set_other(&other);                                                                     \
        for (size_t i = 0; i < 8 * sizeof order; i++) {                                            \
            g##_add(&sum, &sum, &sum);                                                             \
            if (order[i / 8] & (0x80 >> i % 8)) g##_add(&sum, &sum, a);                            \
        }                                                                                          \
        return g##_equal(&sum, &identity) && !g##_equal(&sum, &other);                             \
    }

DEFINE_HAS_ORDER_R(g1)
DEFINE_HAS_ORDER_R(gt)

static const uint8_t *input;
static size_t input_size;
static bool is_edit;

/* Exactly `size` bytes on the heap, so that the address sanitiser sees any read past them. */
static const uint8_t *take(size_t size, const uint8_t *valid) {
    static uint8_t *bytes;
    free(bytes);
    bytes = calloc(size, 1);
    if (is_edit && valid) memcpy(bytes, valid, size);
    for (size_t i = 0; i < size && i < input_size; i++) bytes[i] ^= input[i];
    return bytes;
}

static void fuzz_scalar(uint8_t choice) {
    static const uint8_t order[] = FR_MODULUS_BYTES;
    uint8_t reduced[fr_bytes];
    size_t size = choice & 8 ? FR_HASH_BYTES : fr_bytes;
    const uint8_t *bytes = take(size, size == fr_bytes ? order : NULL);
    export_fr_reduce(reduced, bytes, size);
    EXPECT(memcmp(reduced, order, fr_bytes) < 0);
    if (size > fr_bytes) return;
    bool is_below = memcmp(bytes, order, fr_bytes) < 0;
    EXPECT((export_fr_is_reduced(bytes) != 0) == is_below);
    EXPECT((memcmp(reduced, bytes, fr_bytes) == 0) == is_below);
}

#define DEFINE_FUZZ_POINT(g, degree)                                                               \
    static void fuzz_##g(uint8_t choice) {                                                         \
        uint8_t encoded[2 * (degree) * fp_bytes];                                                  \
        g point;                                                                                   \
        if (choice & 16) {                                                                         \
            export_##g##_map(&point, take(2 * (degree) * FP_HASH_BYTES, NULL), 2);                 \
            uint32_t flags = export_##g##_to_bytes(encoded, &point);                               \
            EXPECT(flags & 1 || export_##g##_from_bytes(&point, encoded) == ACCEPTED);             \
            return;                                                                                \
        }                                                                                          \
        export_##g##_generator(&point);                                                            \
        export_##g##_to_bytes(encoded, &point);                                                    \
        bool is_compressed = choice & 8, is_larger = choice & 32;                                  \
        size_t size = is_compressed ? sizeof encoded / 2 : sizeof encoded;                         \
        const uint8_t *bytes = take(size, encoded);                                                \
        uint32_t verdict = is_compressed ? export_##g##_decompress(&point, bytes, is_larger)       \
                                         : export_##g##_from_bytes(&point, bytes);                 \
        EXPECT(verdict <= NOT_IN_SUBGROUP);                                                        \
        if (verdict == OUT_OF_RANGE || verdict == NOT_ON_CURVE) return;                            \
        EXPECT(g##_has_order_r(&point) == (verdict == ACCEPTED));                                  \
        uint32_t flags = export_##g##_to_bytes(encoded, &point);                                   \
        EXPECT(memcmp(encoded, bytes, size) == 0);                                                 \
        EXPECT(!is_compressed || verdict != ACCEPTED || flags >> 1 == is_larger);                  \
    }

DEFINE_FUZZ_POINT(g1, 1)
#if IS_SYMMETRIC
#define fuzz_g2 fuzz_g1
#define export_g2_generator export_g1_generator
#else
DEFINE_HAS_ORDER_R(g2)
DEFINE_FUZZ_POINT(g2, 2)
#endif

static void fuzz_gt(uint8_t choice) {
    static uint8_t valid[2][gt_bytes];
    static bool is_ready;
    uint8_t encoded[gt_bytes];
    gt element;
    if (!is_ready) {
        g1 p;
        g2 q;
        gt f;
        miller_pair scratch;
        export_g1_generator(&p);
        export_g2_generator(&q);
        export_miller_loop(&f, &p, 1, &q, 1, NULL, &scratch);
        export_final_exponentiation(&element, &f);
        export_gt_to_bytes(valid[0], &element);
        valid[1][fp_bytes - 1] = is_ready = true;
    }
    const uint8_t *bytes = take(gt_bytes, valid[choice >> 3 & 1]);
    uint32_t verdict = export_gt_from_bytes(&element, bytes);
    if (verdict == OUT_OF_RANGE) return;
    EXPECT(gt_has_order_r(&element) == (verdict == ACCEPTED));
    export_gt_to_bytes(encoded, &element);
    EXPECT(memcmp(encoded, bytes, gt_bytes) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void (*const targets[])(uint8_t) = {fuzz_scalar, fuzz_g1, fuzz_g2, fuzz_gt};
    if (size == 0) return 0;
    input = data + 1, input_size = size - 1, is_edit = data[0] & 0x80;
    targets[data[0] & 3](data[0]);
    return 0;
}
