/* Multiplication by a constant of the curve. It assumes nothing about the order of its operand, so
 * subgroup tests and cofactor clearing can stand on it. */

static void G(mul_by_terms)(GROUP *r, const GROUP *a, const signed_term *terms, size_t count) {
    GROUP plus = *a, minus;
    G(neg)(&minus, a);
    for (size_t i = count; i-- > 0;) {
        const GROUP *term = terms[i].sign > 0 ? &plus : &minus;
        if (i == count - 1) {
            *r = *term;
        } else {
            G(add)(r, r, term);
        }
        G(double_times)(r, terms[i].gap);
    }
}
