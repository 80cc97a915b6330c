/* One multiplication in G1 by a public scalar: Straus's method as in straus_vartime.inc.h, but in
 * Jacobian coordinates, where (x, y) = (X/Z^2, Y/Z^3). A doubling then takes 6 reductions, not 7.
 *
 * The formulas do not involve b, so they also hold on each curve y^2 = x^3 + b*u^6, to which
 * (x, y) -> (x*u^2, y*u^3) maps this one. With u the product of the table's denominators, the whole
 * table is affine there, with no inversion. Multiplying the result's Z by u maps it back.
 *
 * Addition is not complete: for equal or opposite points it gives Z = 0, which then stays. */
#pragma once

/* Reduced Jacobian coordinates. */
typedef struct {
    fp x, y, z;
} g1_jacobian;

static void g1_jacobian_double(g1_jacobian *r) {
    fp xx3, yy, xyy4, t;
    fp_wide first, second;
    fp_sqr(&xx3, &r->x);
    fp_scale(&xx3, &xx3, 3);
    fp_sqr(&yy, &r->y);
    fp_scale(&t, &r->x, 4);
    fp_mul(&xyy4, &t, &yy);
    fp_add(&t, &r->y, &r->y);
    fp_mul(&r->z, &r->z, &t);

    /* X3 = 9*X^4 - 8*X*Y^2, and Y3 = 3*X^2*(4*X*Y^2 - X3) - 8*Y^4 */
    fp_sqr(&t, &xx3);
    fp_combine_small(&r->x, 1, &t, -2, &xyy4);
    fp_sub(&t, &xyy4, &r->x);
    fp_mul_wide(&first, &xx3, &t);
    fp_sqr_wide(&second, &yy);
    fp_wide_add_scaled(&first, &second, -8);
    fp_reduce(&r->y, &first);
}

static void g1_jacobian_add(g1_jacobian *r, const g1_affine *a) {
    fp run, rise, run2, run3, v, t;
    fp_wide first, second;
    fp_sqr(&t, &r->z);
    fp_mul(&run, &a->x, &t);
    fp_sub(&run, &run, &r->x);
    fp_mul(&t, &t, &r->z);
    fp_mul(&rise, &a->y, &t);
    fp_sub(&rise, &rise, &r->y);
    fp_sqr(&run2, &run);
    fp_mul(&run3, &run2, &run);
    fp_mul(&v, &run2, &r->x);
    fp_mul(&r->z, &r->z, &run);

    /* X3 = rise^2 - run^3 - 2v, and Y3 = rise*(v - X3) - Y*run^3 */
    fp_sqr(&t, &rise);
    fp_sub(&t, &t, &run3);
    fp_combine_small(&r->x, 1, &t, -2, &v);
    fp_sub(&t, &v, &r->x);
    fp_mul_wide(&first, &rise, &t);
    fp_mul_wide(&second, &r->y, &run3);
    fp_wide_sub(&first, &first, &second);
    fp_reduce(&r->y, &first);
}

/* Maps the multiples of both parts to the curve on which they are affine, and sets u. */
static void g1_share_denominator(g1_affine table[2][g1_odd_multiples], fp *u,
                                 const g1_naf_term terms[2]) {
    fp before[g1_odd_multiples];
    *u = fp_one;
    for (size_t j = 0; j < g1_odd_multiples; j++) {
        before[j] = *u;
        fp_mul(u, u, &terms[0].multiples[j].z);
    }
    fp after = *u, factor;
    for (size_t j = g1_odd_multiples; j-- > 0;) {
        fp_mul(&factor, &before[j], &after); /* u^2/Z */
        fp_mul(&after, &after, &terms[0].multiples[j].z);
        /* The endomorphism changes only x. */
        fp_mul(&table[0][j].x, &terms[0].multiples[j].x, &factor);
        fp_mul(&table[1][j].x, &terms[1].multiples[j].x, &factor);
        fp_mul(&factor, &factor, u);
        fp_mul(&table[0][j].y, &terms[0].multiples[j].y, &factor);
        table[1][j].y = table[0][j].y;
    }
}

/* r = scalar*point. Returns false, with r unset, if the product is the identity or an addition
 * failed. That depends on the point only if it is the identity. `terms` is scratch. */
static bool g1_mul_vartime(g1 *r, const g1 *point, const uint8_t *scalar, g1_naf_term terms[2]) {
    g1_affine table[2][g1_odd_multiples];
    fp u;
    g1_naf_terms(terms, point, scalar);
    g1_share_denominator(table, &u, terms);

    g1_jacobian sum = {0};
    bool has_begun = false;
    for (size_t bit = COUNT_OF(terms->digits); bit-- > 0;) {
        if (has_begun) g1_jacobian_double(&sum);
        for (size_t part = 0; part < 2; part++) {
            int8_t digit = terms[part].digits[bit];
            if (digit == 0) continue;
            g1_affine addend = table[part][__builtin_abs(digit) / 2];
            if (digit < 0) fp_neg(&addend.y, &addend.y);
            if (has_begun) {
                g1_jacobian_add(&sum, &addend);
            } else {
                sum = (g1_jacobian){addend.x, addend.y, fp_one};
            }
            has_begun = true;
        }
    }

    fp_mul(&sum.z, &sum.z, &u);
    if (fp_is_zero(&sum.z)) return false;
    fp_mul(&r->x, &sum.x, &sum.z);
    r->y = sum.y;
    fp_sqr(&u, &sum.z);
    fp_mul(&r->z, &u, &sum.z);
    return true;
}
