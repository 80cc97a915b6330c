/* Runs every export natively in the checked build (src-c/field/bounds.h), which traps on any bound
 * that some input could pass. The identities below show that the paths were really taken. */

#include "../../src-c/core.c"
#include "expect.h"

/* Enough points for buckets in both groups. */
enum { MANY = BUCKET_MIN_TERMS / G1_PARTS, POINT_BYTES = 2 * fp2_bytes };

static uint8_t noise[4 * FP_HASH_BYTES + MANY], scalars[MANY][fr_bytes];
static void *scratch;

/* Exactly the size asked for, so that the address sanitiser checks the *_size exports. */
static void *with_room(size_t size) {
    free(scratch);
    return scratch = malloc(size);
}

static void check_scalars(void) {
    uint8_t a[fr_bytes], b[fr_bytes];
    for (size_t i = 0; i < sizeof noise; i++) noise[i] = (uint8_t)rand();
    /* Each scalar comes three times, so that buckets meet P + P and P - P. */
    for (size_t i = 0; i < MANY; i++) export_fr_reduce(scalars[i], noise + i / 3, FR_HASH_BYTES);
    export_fr_inv(a, scalars[0]);
    export_fr_mul(b, a, scalars[0]);
    export_fr_add(a, b, b);
    export_fr_sub(b, a, b);
    EXPECT(b[fr_bytes - 1] == 1 && export_fr_is_reduced(b));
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
    export_##g##_map(point, noise, 2);                                                             \
    CHECK_GROUP(g, point);                                                                         \
    uint32_t flags = export_##g##_to_bytes(bytes, point);                                          \
    EXPECT(export_##g##_from_bytes(&product, bytes) == ACCEPTED);                                  \
    EXPECT(export_##g##_decompress(&other, bytes, flags >> 1) == ACCEPTED);                        \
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

static void check_g1(g1 *p) { CHECK_POINTS(g1, p) }
#if IS_SYMMETRIC
static void check_g2(g2 *q) { export_g1_generator(q); }
#else
static void check_g2(g2 *q) { CHECK_POINTS(g2, q) }
#endif

static void check_pairing(const g1 *p, const g2 *q) {
    static prepared_lines prepared;
    static gt f, value, one;
    static g1 both[2];
    uint8_t bytes[gt_bytes];

    both[0] = *p;
    export_g1_neg(&both[1], p);
    export_prepare(&prepared, q, with_room(export_prepare_scratch_size()));
    export_miller_loop(&f, both, 2, q, 1, &prepared, with_room(export_miller_scratch_size(2)));
    export_final_exponentiation(&value, &f);
    export_gt_identity(&one);
    EXPECT(export_gt_equal(&value, &one));

    export_miller_loop(&f, p, 1, q, 1, NULL, scratch);
    export_final_exponentiation(&value, &f);
    export_gt_to_bytes(bytes, &value);
    EXPECT(export_gt_from_bytes(&f, bytes) == ACCEPTED);
    CHECK_GROUP(gt, &value);
}

/* With an argument, passes a bound on purpose: the control that must trap. */
int main(int argc, char **argv) {
    static g1 p;
    static g2 q;
    if (argc > 1) {
        fp large;
        fp_scale(&large, &fp_one, FP_MAX_MAGNITUDE);
        fp_sqr(&large, &large);
        return (void)argv, 0;
    }
    check_scalars();
    check_g1(&p);
    check_g2(&q);
    check_pairing(&p, &q);
    free(scratch);
    return 0;
}
