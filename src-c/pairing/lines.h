/* The lines of Miller's loop, which depend on the G2 point alone. They are known only up to a
 * factor in Fp2, which the final exponentiation removes. The projective formulas are those of
 * Costello, Lange and Naehrig (ePrint 2009/615). */
#pragma once

#include "../group/g2.h"

typedef enum { STEP_DOUBLE, STEP_ADD, STEP_SUB, STEP_ADD_PSI, STEP_SUB_PSI_TWICE } miller_step;

/* The optimal ate loop (Vercauteren, ePrint 2008/096), one line a step. It runs on signed digits
 * from -Q when its length is negative, so nothing needs conjugating at the end. */
static const uint8_t miller_steps[] = MILLER_STEPS;
enum { LINE_COUNT = COUNT_OF(miller_steps) };

/* Its value at P is y*yP + x*xP + constant, each term times a power of w: see line_mul.h. */
typedef struct {
    fp2 y, x, constant;
} line;

typedef struct {
    g2_affine q;
    g2 t; /* the multiple of Q reached so far */
} line_walk;

/* For Q = O the walk runs on the generator, and the mask that this returns is set. */
static ct_mask walk_begin(line_walk *walk, const g2 *q) {
    ct_mask is_identity = g2_is_identity(q);
    g2_to_affine(&walk->q, q);
    fp2_copy_if(&walk->q.x, &g2_generator.x, is_identity);
    fp2_copy_if(&walk->q.y, &g2_generator.y, is_identity);
    g2_from_affine(&walk->t, &walk->q);
    if (MILLER_IS_NEGATIVE) g2_neg(&walk->t, &walk->t);
    return is_identity;
}

/* The tangent at T, times 2YZ; T becomes 2T. */
static void line_double(line *l, g2 *t) {
    g2_squares s;
    fp2_sqr(&l->x, &t->x);
    fp2_scale(&l->x, &l->x, -3);
    g2_double_keeping(t, &s, t);
    fp2_sub(&l->constant, &s.yy, &s.bzz);
    l->y = s.yz2;
}

/* The chord through T and Q, times X - xQ*Z; T becomes T + Q. */
static void line_add(line *l, g2 *t, const g2_affine *q) {
    fp2_mul(&l->y, &q->x, &t->z);
    fp2_sub(&l->y, &t->x, &l->y);
    fp2_mul(&l->x, &q->y, &t->z);
    fp2_sub(&l->x, &l->x, &t->y);

    fp2_wide first, second;
    fp2_mul_wide(&first, &l->x, &q->x);
    fp2_mul_wide(&second, &l->y, &q->y);
    fp2_wide_add(&first, &first, &second);
    fp2_reduce(&l->constant, &first);
    fp2_neg(&l->constant, &l->constant); /* the line is zero at Q */
    g2_add_affine(t, t, q);
}

/* The coefficients have magnitude 3 at most, and y is never zero. */
static void walk_step(line *l, line_walk *walk, miller_step step) {
    if (step == STEP_DOUBLE) {
        line_double(l, &walk->t);
        return;
    }
    if (!FAMILY_BLS12 && step >= STEP_ADD_PSI) { /* the last two steps: Q is not needed again */
        g2 image;
        g2_from_affine(&image, &walk->q);
        g2_endomorphism(&image, &image);
        walk->q = (g2_affine){image.x, image.y};
    }
    g2_affine addend = walk->q;
    if (step == STEP_SUB || step == STEP_SUB_PSI_TWICE) fp2_neg(&addend.y, &addend.y);
    line_add(l, &walk->t, &addend);
}

/* Every line, scaled so that y = 1. All zeros for Q = O. */
typedef struct {
    struct {
        fp2 x, constant;
    } line[LINE_COUNT];
} g2_prepared;

typedef struct {
    fp2 y[LINE_COUNT], products[LINE_COUNT];
} prepare_scratch;

static void g2_prepare(g2_prepared *r, const g2 *q, prepare_scratch *scratch) {
    line_walk walk;
    ct_mask is_identity = walk_begin(&walk, q);
    for (size_t i = 0; i < LINE_COUNT; i++) {
        line l;
        walk_step(&l, &walk, miller_steps[i]);
        r->line[i].x = l.x;
        r->line[i].constant = l.constant;
        scratch->y[i] = l.y;
    }
    fp2_copy_if(&scratch->y[0], &fp2_zero, is_identity); /* which zeroes every inverse */
    fp2_inv_batch(scratch->y, scratch->products, LINE_COUNT);
    for (size_t i = 0; i < LINE_COUNT; i++) {
        fp2_mul(&r->line[i].x, &r->line[i].x, &scratch->y[i]);
        fp2_mul(&r->line[i].constant, &r->line[i].constant, &scratch->y[i]);
    }
}
