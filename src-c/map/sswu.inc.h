/* The simplified SWU map onto y^2 = g(x) = x^3 + A*x + B, and the isogeny from there to the curve:
 * RFC 9380, sections 6.6.2 and 6.6.3. An inversion costs a tenth of a root, so x is made affine. */

/* A polynomial and its derivative at x, by Horner's rule, each of magnitude 2 at most.
 * Coefficients run from degree 0 up, and there are at least two. */
static void G(evaluate)(COORDINATE *value, COORDINATE *derivative, const COORDINATE *coefficients,
                        size_t count, const COORDINATE *x) {
    *derivative = *value = coefficients[count - 1];
    for (size_t i = count - 1; i-- > 0;) {
        C(mul)(value, value, x);
        C(add)(value, value, &coefficients[i]);
        if (i == 0) break;
        C(mul)(derivative, derivative, x);
        C(combine)(derivative, 1, derivative, 1, value);
    }
}

/* With h the kernel polynomial, x goes to n/h^2, and y to scale*y times the derivative of that.
 * So the image is (n*h : scale*y*(n'*h - 2n*h') : h^3), which on the kernel is the identity. */
static void G(isogeny)(GROUP *r, const COORDINATE *x, const COORDINATE *y) {
    static const COORDINATE numerator[] = GROUP_CONSTANT(ISOGENY_NUMERATOR);
    static const COORDINATE kernel[] = GROUP_CONSTANT(ISOGENY_KERNEL);
    static const COORDINATE scale = GROUP_CONSTANT(ISOGENY_SCALE);
    COORDINATE n, n_prime, h, h_prime;
    G(evaluate)(&n, &n_prime, numerator, COUNT_OF(numerator), x);
    G(evaluate)(&h, &h_prime, kernel, COUNT_OF(kernel), x);

    C(mul)(&r->x, &n, &h);
    C(sqr)(&r->z, &h);
    C(mul)(&r->z, &r->z, &h);
    C(mul)(&n_prime, &n_prime, &h);
    C(mul)(&h_prime, &h_prime, &n);
    C(combine)(&r->y, 1, &n_prime, -2, &h_prime);
    C(mul)(&r->y, &r->y, y);
    C(mul)(&r->y, &r->y, &scale);
}

static void G(map_to_curve)(GROUP *r, const COORDINATE *u) {
    static const COORDINATE a = GROUP_CONSTANT(SSWU_A), b = GROUP_CONSTANT(SSWU_B);
    static const COORDINATE z = GROUP_CONSTANT(SSWU_Z);
    static const COORDINATE minus_b_over_a = GROUP_CONSTANT(SSWU_MINUS_B_OVER_A);
    static const COORDINATE b_over_za = GROUP_CONSTANT(SSWU_B_OVER_ZA);
    /* The root of Z over the non-residue that the field's sqrt falls back on. */
    static const COORDINATE root_of_z = GROUP_CONSTANT(SSWU_ROOT_OF_Z);
    COORDINATE t, s, x, y, other;

    C(sqr)(&t, u);
    C(mul)(&t, &t, &z); /* t = Z*u^2 */
    C(sqr)(&s, &t);
    C(add)(&s, &s, &t); /* s = t^2 + t */
    C(inv)(&x, &s);
    C(add)(&x, &x, &C(one));
    C(mul)(&x, &x, &minus_b_over_a);
    C(copy_if)(&x, &b_over_za, C(is_zero)(&s));

    C(sqr)(&y, &x);
    C(add)(&y, &y, &a);
    C(mul)(&y, &y, &x);
    C(add)(&y, &y, &b);
    ct_mask is_square = C(sqrt)(&y, &y);

    /* Otherwise t*x is on the curve, with g(t*x) = t^3*g(x) = (t*u)^2 * Z*g(x). */
    C(mul)(&other, &x, &t);
    C(copy_if)(&x, &other, ~is_square);
    C(mul)(&other, &t, u);
    C(mul)(&other, &other, &root_of_z);
    C(mul)(&other, &other, &y);
    C(copy_if)(&y, &other, ~is_square);

    C(negate_if)(&y, C(sgn0)(&y) ^ C(sgn0)(u));
    G(isogeny)(r, &x, &y);
}
