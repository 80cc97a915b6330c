/* Inversion in constant time by divsteps: Bernstein and Yang, "Fast constant-time gcd computation
 * and modular inversion" (ePrint 2019/266), starting from delta = 1/2. Part of field.inc.h.
 *
 * With (f, g) = (p, a) and (d, e) = (0, 1), every batch of LIMB_BITS steps keeps f = d*a and
 * g = e*a mod p. After DIVSTEP_BATCHES of them g = 0 and f = +-1, so 1/a = +-d. */

#include "divsteps.h"

/* (x, y) = t*(x, y)/2^LIMB_BITS mod p. The multiple of p that makes the division exact is zero
 * for (f, g), and lets d and e grow by p/2 at most. Only the top limb has a sign. */
static void F(apply_divsteps)(int32_t x[LIMBS], int32_t y[LIMBS], const int32_t t[4]) {
    const int64_t xx = t[0], xy = t[1], yx = t[2], yy = t[3];
    int32_t mx, my;
    F(carry)(&mx, (uint32_t)(xx * x[0] + xy * y[0]) * FIELD_CONSTANT(NEG_INVERSE));
    F(carry)(&my, (uint32_t)(yx * x[0] + yy * y[0]) * FIELD_CONSTANT(NEG_INVERSE));

    int64_t sum_x = 0, sum_y = 0;
    UNROLL
    for (int i = 0; i < LIMBS; i++) {
        sum_x += xx * x[i] + xy * y[i] + (int64_t)mx * F(modulus)[i];
        sum_y += yx * x[i] + yy * y[i] + (int64_t)my * F(modulus)[i];
        if (i > 0) {
            x[i - 1] = (int32_t)(sum_x & LIMB_MASK);
            y[i - 1] = (int32_t)(sum_y & LIMB_MASK);
        }
        sum_x >>= LIMB_BITS;
        sum_y >>= LIMB_BITS;
    }
    x[LIMBS - 1] = (int32_t)sum_x;
    y[LIMBS - 1] = (int32_t)sum_y;
}

/* r = 1/a, reduced; zero for zero. */
static void F(inv)(FIELD *r, const FIELD *a) {
    FIELD reduced, d = F(zero);
    int32_t f[LIMBS], g[LIMBS], e[LIMBS] = {1}, t[4];
    F(normalize)(&reduced, a);
    F(canonical_limbs)(g, &reduced);
    F(carry_unsigned)(f, F(modulus), 0);

    uint32_t twice_delta = 1;
    for (int i = 0; i < FIELD_CONSTANT(DIVSTEP_BATCHES); i++) {
        twice_delta = divsteps(t, LIMB_BITS, twice_delta, (uint32_t)f[0], (uint32_t)g[0]);
        F(apply_divsteps)(f, g, t);
        F(apply_divsteps)(d.limb, e, t);
    }
    CHECKED(form_fresh(&d.form, FIELD_CONSTANT(DIVSTEP_BATCHES) / 2 + 2);)
    F(normalize)(&d, &d);
    F(negate_if)(&d, ct_is_negative(f[LIMBS - 1]));
    F(mul_by_r_squared)(r, &d);
}
