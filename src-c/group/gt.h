/* GT: the elements of order r in Fp12, under the additive names that the templates use. */
#pragma once

#include "gt_seed.h"

#define GROUP gt
#define GROUP_CONSTANT(name) G2_##name /* Frobenius multiplies by p here, as psi does there */

typedef fp12 gt;
enum { gt_bytes = fp12_bytes };

#define gt_set_identity fp12_set_one
#define gt_add fp12_mul
#define gt_neg fp12_conjugate
#define gt_double cyclotomic_sqr
#define gt_double_times cyclotomic_sqr_times
#define gt_equal fp12_equal
#define gt_endomorphism fp12_frobenius
#define gt_to_bytes fp12_to_bytes

static void gt_negate_if(gt *r, ct_mask mask) { fp6_negate_if(&r->c1, mask); }

#include "multiply.inc.h"
#include "gt_entries.inc.h"
#include "fixed_base.inc.h"

/* Scott (ePrint 2021/1130): f is not zero, f^(p^4)*f = f^(p^2), and f^p = f^(p mod r). The last is
 * computed by cyclotomic squarings, and means nothing unless the others hold. */
static ct_mask gt_in_subgroup(const gt *f) {
    gt image, second, power = {.c0.c0 = fp2_zero};
    ct_mask is_member = ~fp12_equal(f, &power);

    fp12_frobenius(&image, f);
    fp12_frobenius(&second, &image);
    fp12_frobenius_twice(&power, &second);
    fp12_mul(&power, &power, f);
    is_member &= fp12_equal(&power, &second);

    gt_mul_by_x(&power, f);
#if !FAMILY_BLS12 /* p = 6x^2 mod r */
    gt_mul_by_x(&power, &power);
    cyclotomic_sqr(&second, &power);
    fp12_mul(&power, &power, &second);
    cyclotomic_sqr(&power, &power);
#endif
    return is_member & fp12_equal(&image, &power);
}

static uint32_t gt_from_bytes(gt *r, const uint8_t *bytes) {
    ct_mask in_range = fp12_from_bytes(r, bytes);
    return rejection(in_range, ~0U, gt_in_subgroup(r));
}

#undef GROUP
#undef GROUP_CONSTANT
