/* Points to and from coordinates as bytes, in constant time: a point may be a secret key. The flags
 * of a wire format are the API's business. Decoders return a `rejection`. */

/* Bits of what to_bytes returns. */
enum { G(is_identity_flag) = 1, G(is_larger_flag) = 2 };

/* r = x^3 + b, of magnitude 2. */
static void G(curve_polynomial)(COORDINATE *r, const COORDINATE *x) {
    static const COORDINATE b = GROUP_CONSTANT(B);
    COORDINATE square;
    C(sqr)(&square, x);
    C(mul)(r, &square, x);
    C(add)(r, r, &b);
}

/* From x then y. */
static uint32_t G(from_bytes)(GROUP *r, const uint8_t *bytes) {
    COORDINATE left, right;
    ct_mask in_range = C(from_bytes)(&r->x, bytes) & C(from_bytes)(&r->y, bytes + C(bytes));
    r->z = C(one);
    C(sqr)(&left, &r->y);
    G(curve_polynomial)(&right, &r->x);
    return rejection(in_range, C(equal)(&left, &right), G(in_subgroup)(r));
}

static uint32_t G(decompress)(GROUP *r, const uint8_t *x, uint32_t is_larger) {
    ct_mask in_range = C(from_bytes)(&r->x, x);
    G(curve_polynomial)(&r->y, &r->x);
    ct_mask on_curve = C(sqrt)(&r->y, &r->y);
    C(negate_if)(&r->y, C(is_larger)(&r->y) ^ ct_from_bit(is_larger));
    r->z = C(one);
    return rejection(in_range, on_curve, G(in_subgroup)(r));
}

/* Writes x then y, which are zero for the identity, and returns the flags. */
static uint32_t G(to_bytes)(uint8_t *bytes, const GROUP *a) {
    G(affine) affine;
    G(to_affine)(&affine, a);
    C(to_bytes)(bytes, &affine.x);
    C(to_bytes)(bytes + C(bytes), &affine.y);
    return (G(is_identity)(a) & G(is_identity_flag)) |
           (C(is_larger)(&affine.y) & G(is_larger_flag));
}
