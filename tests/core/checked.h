/* The code that checked.c and classic_checked.c share. Before including it, define
 *     MANY           the number of points in the largest multi-scalar multiplication;
 *     POINT_BYTES    the size of a buffer for both coordinates of a point;
 *     COMPRESSED_AT  the offset in that buffer of the coordinate that a compressed point keeps. */
#pragma once

#include "expect.h"

static uint8_t noise[4 * FP_HASH_BYTES + MANY], scalars[MANY][fr_bytes];
static void *scratch;

/* Replaces `scratch` with exactly `size` bytes, so that the address sanitiser catches a *_size
 * export that asks for too little. */
static void *with_room(size_t size) {
    free(scratch);
    return scratch = malloc(size);
}

static void check_scalars(void) {
    uint8_t bytes[fr_bytes];
    fr k, a, b;
    for (size_t i = 0; i < sizeof noise; i++) noise[i] = (uint8_t)rand();
    /* Each scalar appears three times, so that the buckets have to compute P + P and P - P. */
    for (size_t i = 0; i < MANY; i++) export_fr_reduce(scalars[i], noise + i / 3, FR_HASH_BYTES);
    export_scalar_from_bytes(&k, scalars[0]);
    export_scalar_inv(&a, &k);
    export_scalar_mul(&b, &a, &k);
    export_scalar_add(&a, &b, &b);
    export_scalar_sub(&k, &a, &b);
    export_scalar_to_bytes(bytes, &k);
    EXPECT(bytes[fr_bytes - 1] == 1 && export_fr_is_reduced(bytes));
}

#define CHECK_GROUP(g, base)                                                                       \
    static g product, other;                                                                       \
    export_##g##_msm(&product, base, scalars[0], 1, with_room(export_##g##_msm_scratch_size(1)));  \
    export_##g##_precompute(with_room(export_##g##_table_size()), base);                           \
    export_##g##_mul_fixed(&other, scratch, scalars[0]);                                           \
    EXPECT(export_##g##_equal(&product, &other));                                                  \
    EXPECT(!export_##g##_equal(&product, base))

#define CHECK_POINTS(g, point)                                                                     \
    static g many[MANY];                                                                           \
    uint8_t bytes[POINT_BYTES];                                                                    \
    CHECK_GROUP(g, point);                                                                         \
    uint32_t flags = export_##g##_to_bytes(bytes, point);                                          \
    EXPECT(export_##g##_from_bytes(&product, bytes) == ACCEPTED);                                  \
    EXPECT(export_##g##_decompress(&other, bytes + COMPRESSED_AT, flags >> 1) == ACCEPTED);        \
    EXPECT(export_##g##_equal(&product, &other));                                                  \
    with_room(export_##g##_msm_vartime_scratch_size(1));                                           \
    export_##g##_msm_vartime(&other, point, scalars[0], 1, scratch);                               \
    export_##g##_msm(&product, point, scalars[0], 1, with_room(export_##g##_msm_scratch_size(1))); \
    EXPECT(export_##g##_equal(&product, &other));                                                  \
    for (size_t i = 0; i < MANY; i++) many[i] = *(point);                                          \
    export_##g##_neg(&many[1], point);                                                             \
    export_##g##_double(&many[7], point);                                                          \
    export_##g##_identity(&many[8]);                                                               \
    for (size_t count = 2; count <= MANY; count += MANY - 2) {                                     \
        const g *points = many + MANY - count;                                                     \
        with_room(export_##g##_msm_scratch_size(count));                                           \
        export_##g##_msm(&product, points, scalars[0], count, scratch);                            \
        with_room(export_##g##_msm_vartime_scratch_size(count));                                   \
        export_##g##_msm_vartime(&other, points, scalars[0], count, scratch);                      \
        EXPECT(export_##g##_equal(&product, &other));                                              \
    }

/* The control: exceeds a magnitude limit on purpose, so the checked build must trap. */
static int overflow(void) {
    fp large;
    fp_scale(&large, &fp_one, FP_MAX_MAGNITUDE);
    fp_sqr(&large, &large);
    return 0;
}
