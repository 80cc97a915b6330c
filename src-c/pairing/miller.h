/* Miller's loop over a product of pairs, which share its squarings. Constant time. */
#pragma once

#include "curve.h"
#if IS_SYMMETRIC
#include "../symmetric/lines.h"
#else
#include "../group/g1.h"
#include "../group/gt.h"
#include "line_mul.h"
#endif

typedef struct {
    evaluation_point p;
    line_walk walk;
} miller_pair;

static void miller_pair_begin(miller_pair *pair, const g1 *p, ct_mask is_trivial) {
    fp inverse;
    fp_inv(&inverse, &p->y);
    fp_copy_if(&inverse, &fp_zero, is_trivial);
    fp_mul(&pair->p.x_over_y, &p->x, &inverse);
    fp_mul(&pair->p.y_inverse, &p->z, &inverse);
}

/* Pairs the first `plain` of `count` points p with q, and the rest with `prepared`. `pairs` has
 * room for count. f is not in GT until its final exponentiation. */
static void miller_loop(gt *f, const g1 *p, size_t count, const g2 *q, size_t plain,
                        const prepared_lines *prepared, miller_pair *pairs) {
    for (size_t j = 0; j < count; j++) {
        miller_pair_begin(&pairs[j], &p[j], j < plain ? walk_begin(&pairs[j].walk, &q[j]) : 0);
    }
    gt_set_identity(f);
    for (size_t i = 0; i < LINE_COUNT; i++) {
        if (i > 0 && miller_steps[i] == STEP_DOUBLE) miller_square(f, f);
        for (size_t j = 0; j < plain; j++) {
            line l;
            walk_step(&l, &pairs[j].walk, miller_steps[i]);
            miller_mul_line(f, &l, &pairs[j].p);
        }
        for (size_t j = plain; j < count; j++) {
            const prepared_lines *lines = &prepared[j - plain];
            miller_mul_prepared(f, &lines->line[i].x, &lines->line[i].constant, &pairs[j].p);
        }
    }
}
