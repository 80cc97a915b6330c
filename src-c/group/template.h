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

/* A public multiplier is a sum of signed powers of two, listed from the lowest. */
typedef struct {
    uint16_t gap; /* places above the term before */
    int8_t sign;
} signed_term;

#define MUL_BY_TERMS(r, a, terms) G(mul_by_terms)(r, a, terms, COUNT_OF(terms))
