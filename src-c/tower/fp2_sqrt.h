/* Square roots in Fp2, and the two rules that tell a root from its negative. */
#pragma once

#include "xi.h"

static ct_mask fp2_is_square(const fp2 *a) {
    fp norm;
    fp2_norm(&norm, a);
    return fp_is_square(&norm);
}

/* Returns whether a is a square. r is a root of a if so, and else of xi*a.
 *
 * The complex method, in two powers in Fp. With s^2 the norm of a and t = (a0 + s)/2, the root is
 * sqrt(t) + a1/(2*sqrt(t))*u; when t has no root in Fp, that of -t serves with the parts swapped.
 */
static ct_mask fp2_sqrt(fp2 *r, const fp2 *a) {
    static const fp half = FP_HALF, root_of_minus_norm_xi = XI_NORM_NEG_SQRT;
    fp s, t, other, inverse_root;
    fp2 square, root, swapped;

    fp2_norm(&t, a);
    ct_mask is_square = fp_sqrt(&s, &t);
    fp_mul(&other, &s, &root_of_minus_norm_xi);
    fp_copy_if(&s, &other, ~is_square);
    fp2_mul_xi(&square, a);
    fp2_copy_if(&square, a, is_square);

    fp_add(&t, &square.c0, &s);
    fp_mul(&t, &t, &half);
    fp_copy_if(&t, &square.c0, fp_is_zero(&t)); /* a1 = 0 and s = -a0: take the other s */

    fp_inverse_sqrt(&inverse_root, &t);
    fp_mul(&root.c0, &inverse_root, &t);
    fp_mul(&root.c1, &inverse_root, &square.c1);
    fp_mul(&root.c1, &root.c1, &half);
    fp_neg(&swapped.c0, &root.c1);
    swapped.c1 = root.c0;
    fp_sqr(&other, &root.c0);
    fp2_copy_if(&root, &swapped, ~fp_equal(&other, &t));
    *r = root;
    return is_square;
}

/* RFC 9380's sign: that of c0, or of c1 when c0 is zero. */
static ct_mask fp2_sgn0(const fp2 *a) {
    return fp_sgn0(&a->c0) | (fp_is_zero(&a->c0) & fp_sgn0(&a->c1));
}

/* Whether a > -a, judged on c1, or on c0 when c1 is zero. */
static ct_mask fp2_is_larger(const fp2 *a) {
    return fp_is_larger(&a->c1) | (fp_is_zero(&a->c1) & fp_is_larger(&a->c0));
}
