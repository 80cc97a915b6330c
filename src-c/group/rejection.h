/* What a decoder returns. The engines in src-ts use the same order. */
#pragma once

#include "../ct.h"

enum { ACCEPTED, OUT_OF_RANGE, NOT_ON_CURVE, NOT_IN_SUBGROUP };

/* The first check that failed. Every check has run, so a secret input shows only its verdict. */
static uint32_t rejection(ct_mask in_range, ct_mask on_curve, ct_mask in_subgroup) {
    uint32_t verdict = ct_select(in_subgroup, ACCEPTED, NOT_IN_SUBGROUP);
    verdict = ct_select(on_curve, verdict, NOT_ON_CURVE);
    return ct_select(in_range, verdict, OUT_OF_RANGE);
}
