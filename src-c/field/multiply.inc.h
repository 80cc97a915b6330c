/* Products and reduction. Part of field.inc.h. The loops here define the three kernels; a field
 * whose speed matters has generated, unrolled ones with the same contracts, and one whose modulus
 * has a special form has a reduction to suit it. */

#if !(USE_GENERATED_KERNELS && FIELD_CONSTANT(UNROLLED))
static void F(mul_kernel)(uint64_t *r, const int32_t *a, const int32_t *b) {
    for (int k = 0; k < COLUMNS; k++) r[k] = 0;
    for (int i = 0; i < LIMBS; i++) {
        for (int j = 0; j < LIMBS; j++) r[i + j] += (uint64_t)((int64_t)a[i] * b[j]);
    }
}

static void F(sqr_kernel)(uint64_t *r, const int32_t *a) { F(mul_kernel)(r, a, a); }
#endif

#if FIELD_CONSTANT(IS_PSEUDO_MERSENNE)
#include "reduce_pseudo_mersenne.inc.h"
#elif FIELD_CONSTANT(IS_SPARSE)
#include "reduce_sparse.inc.h"
#elif !(USE_GENERATED_KERNELS && FIELD_CONSTANT(UNROLLED))
/* r = (a + m*p)/R, with the limbs of m chosen, signed, to clear the low columns. So |m| is about
 * R/2 at most, and r lies within about p/2 of a/R: no final subtraction is needed. */
static void F(reduce_kernel)(int32_t *r, const uint64_t *a) {
    int32_t m[LIMBS];
    int64_t sum = 0;
    for (int k = 0; k < COLUMNS; k++) {
        sum += (int64_t)a[k];
        for (int i = k < LIMBS ? 0 : k - LIMBS + 1; i < k && i < LIMBS; i++) {
            sum += (int64_t)m[i] * F(modulus)[k - i];
        }
        if (k < LIMBS) {
            F(carry)(&m[k], (uint32_t)sum * FIELD_CONSTANT(NEG_INVERSE));
            sum = (sum + (int64_t)m[k] * F(modulus)[0]) >> LIMB_BITS;
        } else {
            sum = F(carry)(&r[k - LIMBS], sum);
        }
    }
    r[LIMBS - 1] = (int32_t)sum;
}
#endif

/* The magnitudes multiply. */
static ALWAYS_INLINE void F(mul_wide)(F(wide) * r, const FIELD *a, const FIELD *b) {
    CHECKED(form_product(&r->form, FORM(a), FORM(b));)
    F(mul_kernel)(r->column, a->limb, b->limb);
}

static ALWAYS_INLINE void F(sqr_wide)(F(wide) * r, const FIELD *a) {
    CHECKED(form_product(&r->form, FORM(a), FORM(a));)
    F(sqr_kernel)(r->column, a->limb);
}

/* r = a/R, reduced. */
static ALWAYS_INLINE void F(reduce)(FIELD *r, const F(wide) * a) {
    CHECKED(form_reduce(&r->form, &a->form, FIELD_CONSTANT(MAX_WIDE_MAGNITUDE));)
    F(reduce_kernel)(r->limb, a->column);
}

static void F(mul)(FIELD *r, const FIELD *a, const FIELD *b) {
    F(wide) product;
    F(mul_wide)(&product, a, b);
    F(reduce)(r, &product);
}

static void F(sqr)(FIELD *r, const FIELD *a) {
    F(wide) product;
    F(sqr_wide)(&product, a);
    F(reduce)(r, &product);
}
