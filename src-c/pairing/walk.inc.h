/* The lines of Miller's loop, which depend on its second point alone. They are known only up to a
 * factor in that point's field, which the final exponentiation removes. A template, as the groups
 * are; the file that includes it defines walk_step. */

typedef enum { STEP_DOUBLE, STEP_ADD, STEP_SUB, STEP_ADD_PSI, STEP_SUB_PSI_TWICE } miller_step;

/* One line a step. The loop runs on signed digits from -Q when its length is negative, so nothing
 * needs conjugating at the end. */
static const uint8_t miller_steps[] = MILLER_STEPS;
enum { LINE_COUNT = COUNT_OF(miller_steps) };

/* Its value at P is y*yP + x*xP + constant, with P taken into the field of GT. */
typedef struct {
    COORDINATE y, x, constant;
} line;

typedef struct {
    G(affine) q;
    GROUP t; /* the multiple of Q reached so far */
} line_walk;

/* For Q = O the walk runs on the generator, and the mask that this returns is set. */
static ct_mask walk_begin(line_walk *walk, const GROUP *q) {
    ct_mask is_identity = G(is_identity)(q);
    G(to_affine)(&walk->q, q);
    C(copy_if)(&walk->q.x, &G(generator).x, is_identity);
    C(copy_if)(&walk->q.y, &G(generator).y, is_identity);
    G(from_affine)(&walk->t, &walk->q);
    if (MILLER_IS_NEGATIVE) G(neg)(&walk->t, &walk->t);
    return is_identity;
}

/* The next line, whose y is never zero. */
static void walk_step(line *l, line_walk *walk, miller_step step);

/* The chord through T and Q, times X - xQ*Z; T becomes T + Q. */
static void line_add(line *l, GROUP *t, const G(affine) * q) {
    C(mul)(&l->y, &q->x, &t->z);
    C(sub)(&l->y, &t->x, &l->y);
    C(mul)(&l->x, &q->y, &t->z);
    C(sub)(&l->x, &l->x, &t->y);

    C(wide) first, second;
    C(mul_wide)(&first, &l->x, &q->x);
    C(mul_wide)(&second, &l->y, &q->y);
    C(wide_add)(&first, &first, &second);
    C(reduce)(&l->constant, &first);
    C(neg)(&l->constant, &l->constant); /* the line is zero at Q */
    G(add_affine)(t, t, q);
}

/* Every line, scaled so that y = 1. All zeros for Q = O. */
typedef struct {
    struct {
        COORDINATE x, constant;
    } line[LINE_COUNT];
} prepared_lines;

typedef struct {
    COORDINATE y[LINE_COUNT], products[LINE_COUNT];
} prepare_scratch;

static void prepare_lines(prepared_lines *r, const GROUP *q, prepare_scratch *scratch) {
    line_walk walk;
    ct_mask is_identity = walk_begin(&walk, q);
    for (size_t i = 0; i < LINE_COUNT; i++) {
        line l;
        walk_step(&l, &walk, miller_steps[i]);
        r->line[i].x = l.x;
        r->line[i].constant = l.constant;
        scratch->y[i] = l.y;
    }
    C(copy_if)(&scratch->y[0], &C(zero), is_identity); /* which zeroes every inverse */
    C(inv_batch)(scratch->y, scratch->products, LINE_COUNT);
    for (size_t i = 0; i < LINE_COUNT; i++) {
        C(mul)(&r->line[i].x, &r->line[i].x, &scratch->y[i]);
        C(mul)(&r->line[i].constant, &r->line[i].constant, &scratch->y[i]);
    }
}
