/* Multiplication by the curve's seed x. It assumes nothing about the order of its operand, so
 * subgroup tests, cofactor clearing and the final exponentiation can stand on it. */

static void G(mul_by_x)(GROUP *r, const GROUP *a) {
    static const int8_t digits[] = X_DIGITS; /* signed, most significant first */
    GROUP plus = *a, minus;
    G(neg)(&minus, a);
    *r = digits[0] > 0 ? plus : minus;

    unsigned doublings = 0;
    for (size_t i = 1; i < COUNT_OF(digits); i++) {
        doublings++;
        if (digits[i] == 0) continue;
        G(double_times)(r, doublings);
        G(add)(r, r, digits[i] > 0 ? &plus : &minus);
        doublings = 0;
    }
    G(double_times)(r, doublings);
}
