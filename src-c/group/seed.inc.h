/* Multiplication of a point by the curve's seed x. It assumes nothing about the point's order, so
 * subgroup tests and cofactor clearing can stand on it. */

static void G(mul_by_x)(GROUP *r, const GROUP *a) {
    GROUP plus = *a, minus;
    G(neg)(&minus, a);
    for (size_t i = X_TERM_COUNT; i-- > 0;) {
        const GROUP *term = x_terms[i].sign > 0 ? &plus : &minus;
        if (i == X_TERM_COUNT - 1) {
            *r = *term;
        } else {
            G(add)(r, r, term);
        }
        G(double_times)(r, x_terms[i].gap);
    }
}
