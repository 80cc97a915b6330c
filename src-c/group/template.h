/* The names that the group templates (*.inc.h) use. Before including one, define
 *     GROUP                 the element type, which prefixes its functions: g1, g2 or gt;
 *     GROUP_CONSTANT(NAME)  the name of one of its generated constants;
 *     COORDINATE            for a curve, the field's type: fp or fp2.
 * GT is written additively, like the other two. */
#pragma once

#include "../field/lookup.h"
#include "rejection.h"
#include "scalar.h"

#define G(name) JOIN(GROUP, name)
#define C(name) JOIN(COORDINATE, name)
#define PARTS GROUP_CONSTANT(PARTS)
#define PART_BITS GROUP_CONSTANT(PART_BITS)

/* The seed x as a sum of signed powers of two, from the lowest: each is `gap` places above the
 * last. */
static const struct {
    uint8_t gap;
    int8_t sign;
} x_terms[] = X_TERMS;
enum { X_TERM_COUNT = COUNT_OF(x_terms) };
