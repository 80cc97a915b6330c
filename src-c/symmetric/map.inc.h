/* A bijection from Fp to the affine points of y^2 = g(x) = x^3 + x: Fouque and Tibouchi (ePrint
 * 2010/382). g is odd and -1 is no square, so just one of u and -u is the x of two points. One
 * takes the point whose y is even, and the other the point whose y is odd.
 *
 * Two results differ by the point of order 2, and so fail to add, with a chance of 1/p. */

static void G(map_to_curve)(GROUP *r, const COORDINATE *u) {
    G(curve_polynomial)(&r->y, u);
    ct_mask is_square = C(sqrt)(&r->y, &r->y);
    r->x = *u;
    C(negate_if)(&r->x, ~is_square);
    C(negate_if)(&r->y, C(sgn0)(&r->y) ^ ~is_square);
    r->z = C(one);
}
