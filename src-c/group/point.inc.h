/* The group law on y^2 = x^3 + b, in homogeneous coordinates: (x, y) = (X/Z, Y/Z), and the identity
 * is (0 : Y : 0). The formulas are complete on a curve of odd order, so they hold for the identity,
 * P + P and P - P, in the subgroup or not, with no branch: Renes, Costello and Batina, "Complete
 * addition formulas for prime order elliptic curves" (ePrint 2015/1060).
 *
 * Coordinates are reduced, and outputs may alias inputs. Needs G(mul_by_3b), reduced too. */

typedef struct {
    COORDINATE x, y, z;
} GROUP;

/* The identity is (0, 0): no point of odd order has y = 0. */
typedef struct {
    COORDINATE x, y;
} G(affine);

static const G(affine) G(generator) = GROUP_CONSTANT(GENERATOR);

static void G(set_identity)(GROUP *r) { *r = (GROUP){.y = C(one)}; }

static ct_mask G(is_identity)(const GROUP *a) { return C(is_zero)(&a->z); }

/* a must not be the identity. */
static void G(from_affine)(GROUP *r, const G(affine) * a) { *r = (GROUP){a->x, a->y, C(one)}; }

static void G(to_affine)(G(affine) * r, const GROUP *a) {
    COORDINATE z_inverse;
    C(inv)(&z_inverse, &a->z);
    C(mul)(&r->x, &a->x, &z_inverse);
    C(mul)(&r->y, &a->y, &z_inverse);
}

/* For count > 0 points with one inversion. If one is the identity, all come out as the identity.
 * `scratch` has room for 2*count coordinates. */
static void G(to_affine_batch)(G(affine) * r, const GROUP *a, size_t count, COORDINATE *scratch) {
    for (size_t i = 0; i < count; i++) scratch[i] = a[i].z;
    C(inv_batch)(scratch, scratch + count, count);
    for (size_t i = 0; i < count; i++) {
        C(mul)(&r[i].x, &a[i].x, &scratch[i]);
        C(mul)(&r[i].y, &a[i].y, &scratch[i]);
    }
}

static void G(neg)(GROUP *r, const GROUP *a) {
    *r = *a;
    C(neg)(&r->y, &r->y);
}

static void G(negate_if)(GROUP *r, ct_mask mask) { C(negate_if)(&r->y, mask); }

static void G(copy_if)(GROUP *r, const GROUP *a, ct_mask mask) {
    C(copy_if)(&r->x, &a->x, mask);
    C(copy_if)(&r->y, &a->y, mask);
    C(copy_if)(&r->z, &a->z, mask);
}

static ct_mask G(equal)(const GROUP *a, const GROUP *b) {
    COORDINATE left, right;
    C(mul)(&left, &a->x, &b->z);
    C(mul)(&right, &b->x, &a->z);
    ct_mask same_x = C(equal)(&left, &right);
    C(mul)(&left, &a->y, &b->z);
    C(mul)(&right, &b->y, &a->z);
    return same_x & C(equal)(&left, &right);
}

/* The products that an addition starts from: xx = X1*X2, xy = X1*Y2 + X2*Y1, and so on. The first
 * three are reduced, and the rest of magnitude 3 at most. */
typedef struct {
    COORDINATE xx, yy, zz, xy, yz, xz;
} G(products);

/* r = a0*b1 + a1*b0 for one product, given v0 = a0*b0 and v1 = a1*b1. */
static void G(cross)(COORDINATE *r, const COORDINATE *a0, const COORDINATE *a1,
                     const COORDINATE *b0, const COORDINATE *b1, const COORDINATE *v0,
                     const COORDINATE *v1) {
    COORDINATE a_sum, b_sum;
    C(add)(&a_sum, a0, a1);
    C(add)(&b_sum, b0, b1);
    C(mul)(r, &a_sum, &b_sum);
    C(sub)(r, r, v0);
    C(sub)(r, r, v1);
}

/* Six products and three reductions:
 *     X3 = xy*(yy - 3b*zz) - yz*3b*xz
 *     Y3 = (yy + 3b*zz)(yy - 3b*zz) + 3xx*3b*xz
 *     Z3 = yz*(yy + 3b*zz) + 3xx*xy */
static void G(finish_add)(GROUP *r, G(products) * t) {
    COORDINATE sum, difference, bzz, bxz;
    C(wide) first, second;
    G(mul_by_3b)(&bzz, &t->zz);
    G(mul_by_3b)(&bxz, &t->xz);
    C(add)(&sum, &t->yy, &bzz);
    C(sub)(&difference, &t->yy, &bzz);
    C(scale)(&t->xx, &t->xx, 3);

    C(mul_wide)(&first, &t->xy, &difference);
    C(mul_wide)(&second, &t->yz, &bxz);
    C(wide_sub)(&first, &first, &second);
    C(reduce)(&r->x, &first);

    C(mul_wide)(&first, &sum, &difference);
    C(mul_wide)(&second, &t->xx, &bxz);
    C(wide_add)(&first, &first, &second);
    C(reduce)(&r->y, &first);

    C(mul_wide)(&first, &t->yz, &sum);
    C(mul_wide)(&second, &t->xx, &t->xy);
    C(wide_add)(&first, &first, &second);
    C(reduce)(&r->z, &first);
}

/* Algorithm 7: 12 products, 9 reductions. */
static void G(add)(GROUP *r, const GROUP *a, const GROUP *b) {
    G(products) t;
    C(mul)(&t.xx, &a->x, &b->x);
    C(mul)(&t.yy, &a->y, &b->y);
    C(mul)(&t.zz, &a->z, &b->z);
    G(cross)(&t.xy, &a->x, &a->y, &b->x, &b->y, &t.xx, &t.yy);
    G(cross)(&t.yz, &a->y, &a->z, &b->y, &b->z, &t.yy, &t.zz);
    G(cross)(&t.xz, &a->x, &a->z, &b->x, &b->z, &t.xx, &t.zz);
    G(finish_add)(r, &t);
}

static void G(sub)(GROUP *r, const GROUP *a, const GROUP *b) {
    GROUP negated;
    G(neg)(&negated, b);
    G(add)(r, a, &negated);
}

/* Algorithm 8: 11 products, 8 reductions. b must not be the identity. */
static void G(add_affine)(GROUP *r, const GROUP *a, const G(affine) * b) {
    G(products) t;
    C(mul)(&t.xx, &a->x, &b->x);
    C(mul)(&t.yy, &a->y, &b->y);
    t.zz = a->z;
    G(cross)(&t.xy, &a->x, &a->y, &b->x, &b->y, &t.xx, &t.yy);
    C(mul)(&t.yz, &a->z, &b->y);
    C(add)(&t.yz, &t.yz, &a->y);
    C(mul)(&t.xz, &a->z, &b->x);
    C(add)(&t.xz, &t.xz, &a->x);
    G(finish_add)(r, &t);
}

/* What a doubling and its tangent line share: Y^2 and 3b*Z^2, reduced, and 2YZ, of magnitude 3. */
typedef struct {
    COORDINATE yy, bzz, yz2;
} G(squares);

/* Algorithm 9, with squares for products where they serve: 3 products, 5 squares, 7 reductions.
 *     X3 = 2XY*(Y^2 - 9b*Z^2),  Y3 = (Y^2 + 9b*Z^2)^2 - 12*(3b*Z^2)^2,  Z3 = 4Y^2 * 2YZ */
static void G(double_keeping)(GROUP *r, G(squares) * s, const GROUP *a) {
    COORDINATE xy2, bzz3, t;
    C(wide) first, second;
    C(sqr)(&s->yy, &a->y);
    C(sqr)(&t, &a->z);
    G(mul_by_3b)(&s->bzz, &t);
    C(add)(&s->yz2, &a->y, &a->z);
    C(sqr)(&s->yz2, &s->yz2);
    C(sub)(&s->yz2, &s->yz2, &s->yy);
    C(sub)(&s->yz2, &s->yz2, &t);
    C(add)(&t, &a->x, &a->x);
    C(mul)(&xy2, &t, &a->y);
    C(scale)(&bzz3, &s->bzz, 3);

    C(sub)(&t, &s->yy, &bzz3);
    C(mul)(&r->x, &xy2, &t);

    C(add)(&t, &s->yy, &bzz3);
    C(sqr_wide)(&first, &t);
    C(sqr_wide)(&second, &s->bzz);
    C(wide_add_scaled)(&first, &second, -12); /* Y^4 + 6Y^2*bzz - 3bzz^2: ten products */
    C(reduce)(&r->y, &first);

    C(scale)(&t, &s->yy, 4);
    C(mul)(&r->z, &t, &s->yz2);
}

static void G(double)(GROUP *r, const GROUP *a) {
    G(squares) unused;
    G(double_keeping)(r, &unused, a);
}

/* r = 2^count * r. */
static void G(double_times)(GROUP *r, unsigned count) {
    while (count-- > 0) G(double)(r, r);
}
