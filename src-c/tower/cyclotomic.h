/* Squaring in the cyclotomic subgroup of Fp12, of order p^4 - p^2 + 1, which contains GT.
 *
 * Over Fp4 = Fp2[s], s = w^3, write f = A + B*w + C*w^2. Granger and Scott (ePrint 2009/565):
 *     f^2 = (3A^2 - 2conj(A)) + (3s*C^2 + 2conj(B))*w + (3B^2 - 2conj(C))*w^2.
 * B and C do not depend on A, so a run of squarings can drop it and recover it at the end:
 * Karabina, "Squaring in cyclotomic subgroups" (ePrint 2010/542). */
#pragma once

#include "fp12.h"

#define A0 c0.c0
#define A1 c1.c1
#define B0 c1.c0
#define B1 c0.c2
#define C0 c0.c1
#define C1 c1.c2

/* From this many squarings on, what they save pays for the inversion that recovers A. */
enum { COMPRESSED_RUN = 8 };

/* r0 + r1*s = (a0 + a1*s)^2, in three squarings. */
static void fp4_sqr(fp2 *r0, fp2 *r1, const fp2 *a0, const fp2 *a1) {
    fp2 sum;
    fp2_wide low, high, middle;
    fp2_add(&sum, a0, a1);
    fp2_sqr_wide(&low, a0);
    fp2_sqr_wide(&high, a1);
    fp2_sqr_wide(&middle, &sum);
    fp2_wide_sub_both(&middle, &low, &high);
    fp2_wide_add_xi(&low, &low, &high);
    fp2_reduce(r0, &low);
    fp2_reduce(r1, &middle);
}

/* Reads and writes B and C alone: 12 products in Fp. */
static void cyclotomic_sqr_compressed(fp12 *r, const fp12 *a) {
    fp2 bb0, bb1, cc0, cc1, xi_cc1;
    fp4_sqr(&bb0, &bb1, &a->B0, &a->B1);
    fp4_sqr(&cc0, &cc1, &a->C0, &a->C1);
    fp2_scale_xi(&xi_cc1, &cc1);
    fp2_combine(&r->B0, 3, &xi_cc1, 2, &a->B0);
    fp2_combine(&r->B1, 3, &cc0, -2, &a->B1);
    fp2_combine(&r->C0, 3, &bb0, -2, &a->C0);
    fp2_combine(&r->C1, 3, &bb1, 2, &a->C1);
}

/* 18 products in Fp. */
static void cyclotomic_sqr(fp12 *r, const fp12 *a) {
    fp2 aa0, aa1;
    fp4_sqr(&aa0, &aa1, &a->A0, &a->A1);
    fp2_combine(&r->A0, 3, &aa0, -2, &a->A0);
    fp2_combine(&r->A1, 3, &aa1, 2, &a->A1);
    cyclotomic_sqr_compressed(r, a);
}

/* Recovers A (Karabina, theorem 3.1):
 *     A1 = (xi*C1^2 + 3*C0^2 - 2*B1)/(4*B0), or 2*C0*C1/B1 when B0 = 0;
 *     A0 = xi*(2*A1^2 + B0*C1 - 3*B1*C0) + 1.
 * B = 0 only for f = 1, where 1/0 = 0 gives the right answer. */
static void cyclotomic_decompress(fp12 *f) {
    fp2 numerator, denominator, t, xi_t;
    fp2_sqr(&t, &f->C1);
    fp2_mul_xi(&xi_t, &t);
    fp2_sqr(&t, &f->C0);
    fp2_combine(&numerator, 3, &t, -2, &f->B1);
    fp2_add(&numerator, &numerator, &xi_t);
    fp2_scale(&denominator, &f->B0, 4);

    ct_mask is_special = fp2_is_zero(&f->B0);
    fp2_add(&t, &f->C0, &f->C0);
    fp2_mul(&t, &t, &f->C1);
    fp2_copy_if(&numerator, &t, is_special);
    fp2_copy_if(&denominator, &f->B1, is_special);
    fp2_inv(&denominator, &denominator);
    fp2_mul(&f->A1, &numerator, &denominator);

    fp2_scale(&t, &f->C0, 3);
    fp2_determinant(&numerator, &f->B0, &f->C1, &f->B1, &t);
    fp2_sqr(&t, &f->A1);
    fp2_combine(&t, 2, &t, 1, &numerator);
    fp2_mul_xi(&xi_t, &t);
    fp2_combine(&f->A0, 1, &xi_t, 1, &fp2_one);
}

/* f = f^(2^count). */
static void cyclotomic_sqr_times(fp12 *f, unsigned count) {
    if (count < COMPRESSED_RUN) {
        while (count-- > 0) cyclotomic_sqr(f, f);
        return;
    }
    while (count-- > 0) cyclotomic_sqr_compressed(f, f);
    cyclotomic_decompress(f);
}

#undef A0
#undef A1
#undef B0
#undef B1
#undef C0
#undef C1
