/* G1: the subgroup of order r of the curve y^2 = x^3 + b over Fp. This file instantiates the group
 * templates, and supplies the endomorphism, the subgroup test and cofactor clearing. */
#pragma once

#include "buckets.h"
#include "seed.h"

#define GROUP g1
#define GROUP_CONSTANT(name) G1_##name
#define COORDINATE fp

static void g1_mul_by_3b(fp *r, const fp *a) { fp_combine(r, 3 * G1_SMALL_B, a, 0, a); }

#include "point.inc.h"
#include "shape_a0.inc.h"
#include "by_terms.inc.h"

static void g1_mul_by_x(g1 *r, const g1 *a) { MUL_BY_TERMS(r, a, x_terms); }

/* The GLV endomorphism phi(x, y) = (beta*x, y), where beta is a cube root of unity in Fp. On G1, it
 * multiplies by a cube root of unity modulo r. */
static void g1_endomorphism(g1 *r, const g1 *a) {
    static const fp beta = G1_BETA;
    *r = *a;
    fp_mul(&r->x, &r->x, &beta);
}

#if FAMILY_BLS12
/* A point P of the curve is in G1 exactly when phi(P) = -x^2*P, where x is the seed: Scott, "A note
 * on group membership tests" (ePrint 2021/1130). x^2 has half as many bits as r, so this is cheaper
 * than checking that r*P is the identity. */
static ct_mask g1_in_subgroup(const g1 *a) {
    g1 image, multiple;
    g1_endomorphism(&image, a);
    g1_mul_by_x(&multiple, a);
    g1_mul_by_x(&multiple, &multiple);
    g1_neg(&multiple, &multiple);
    return g1_equal(&image, &multiple);
}

/* Multiplies the point by the effective cofactor 1 - x: RFC 9380, section 8.8.1. */
static void g1_clear_cofactor(g1 *r) {
    g1 multiple;
    g1_mul_by_x(&multiple, r);
    g1_sub(r, r, &multiple);
}
#else
/* A BN curve has prime order, so every point is in G1. */
static ct_mask g1_in_subgroup(const g1 *a) { return (void)a, ~0U; }
static void g1_clear_cofactor(g1 *r) { (void)r; }
#endif

#define g1_y_flag fp_is_larger

#include "point_bytes.inc.h"
#include "multiply.inc.h"
#include "point_entries.inc.h"
#include "fixed_base.inc.h"
#include "straus_vartime.inc.h"
/* The EVM's product on bn254 is little more than one multiplication by a public scalar. On
 * BLS12-381, the time that this method saves is not worth 0.7 kB of every download. */
#if !FAMILY_BLS12 && !defined(PAIRLIGHT_COMPACT)
#include "g1_mul_vartime.h"
#define SINGLE_MUL_VARTIME g1_mul_vartime
#endif
#include "buckets_vartime.inc.h"
#undef SINGLE_MUL_VARTIME
#include "../map/map.inc.h"

#undef GROUP
#undef GROUP_CONSTANT
#undef COORDINATE
