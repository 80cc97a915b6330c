/* Miller's loop over a product of pairs, which share its squarings. Constant time. */
#pragma once

#include "../group/g1.h"
#include "line_mul.h"

/* Lines are divided by yP, so P enters as xP/yP and 1/yP. Both are zero for P = O, which leaves
 * only a line's y term: it lies in Fp4, and the final exponentiation takes it to one. */
typedef struct {
    fp x_over_y, y_inverse;
    line_walk walk;
} miller_pair;

static void miller_pair_begin(miller_pair *pair, const g1 *p, ct_mask is_trivial) {
    fp inverse;
    fp_inv(&inverse, &p->y);
    fp_copy_if(&inverse, &fp_zero, is_trivial);
    fp_mul(&pair->x_over_y, &p->x, &inverse);
    fp_mul(&pair->y_inverse, &p->z, &inverse);
}

static void line_evaluate(line *r, const fp2 *x, const fp2 *constant, const miller_pair *pair) {
    fp2_mul_fp(&r->x, x, &pair->x_over_y);
    fp2_mul_fp(&r->constant, constant, &pair->y_inverse);
}

/* Pairs the first `plain` of `count` points p with q, and the rest with `prepared`. `pairs` has
 * room for count. f is not in GT until its final exponentiation. */
static void miller_loop(fp12 *f, const g1 *p, size_t count, const g2 *q, size_t plain,
                        const g2_prepared *prepared, miller_pair *pairs) {
    for (size_t j = 0; j < count; j++) {
        miller_pair_begin(&pairs[j], &p[j], j < plain ? walk_begin(&pairs[j].walk, &q[j]) : 0);
    }
    fp12_set_one(f);
    for (size_t i = 0; i < LINE_COUNT; i++) {
        line l;
        if (i > 0 && miller_steps[i] == STEP_DOUBLE) fp12_sqr(f, f);
        for (size_t j = 0; j < plain; j++) {
            walk_step(&l, &pairs[j].walk, miller_steps[i]);
            line_evaluate(&l, &l.x, &l.constant, &pairs[j]);
            fp12_mul_line(f, &l);
        }
        for (size_t j = plain; j < count; j++) {
            const g2_prepared *lines = &prepared[j - plain];
            line_evaluate(&l, &lines->line[i].x, &lines->line[i].constant, &pairs[j]);
            fp12_mul_monic_line(f, &l);
        }
    }
}
