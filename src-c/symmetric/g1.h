/* The one group of a symmetric pairing: the points of order r on the supersingular curve
 * y^2 = x^3 + x over Fp, which has p + 1 = h*r points. h is even. */
#pragma once

#include "../group/buckets.h"
#include "../group/template.h"

#define GROUP g1
#define GROUP_CONSTANT(name) G1_##name
#define COORDINATE fp

static const signed_term order_terms[] = ORDER_TERMS;
/* h = 2^COFACTOR_TWOS times this. */
static const signed_term odd_cofactor_terms[] = ODD_COFACTOR_TERMS;

#include "../group/point.inc.h"
#include "shape_b0.inc.h"
#include "../group/by_terms.inc.h"

/* There is none over Fp, so scalars have one part and this is never called. */
static void g1_endomorphism(g1 *r, const g1 *a) { *r = *a; }

/* An addition that fails on the way, as only one outside the subgroup can, leaves Y = 0. */
static ct_mask g1_in_subgroup(const g1 *a) {
    g1 multiple;
    MUL_BY_TERMS(&multiple, a, order_terms);
    return g1_is_identity(&multiple) & ~fp_is_zero(&multiple.y);
}

/* Doubling never fails, so it comes first and leaves a point of odd order. */
static void g1_clear_cofactor(g1 *r) {
    g1_double_times(r, COFACTOR_TWOS);
    MUL_BY_TERMS(r, r, odd_cofactor_terms);
}

#define g1_y_flag fp_sgn0

#include "../group/point_bytes.inc.h"
#include "../group/multiply.inc.h"
#include "../group/point_entries.inc.h"
#include "../group/fixed_base.inc.h"
#include "../group/straus_vartime.inc.h"
#include "../group/buckets_vartime.inc.h"
#include "../map/map.inc.h"

#undef GROUP
#undef GROUP_CONSTANT
#undef COORDINATE

typedef g1 g2;
