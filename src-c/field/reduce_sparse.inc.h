/* Montgomery reduction modulo a sum of a few signed powers of two that ends in -1, as Solinas's
 * primes do. Part of field.inc.h.
 *
 * The multiplier that clears a column is the column's own low limb. Once the loops are unrolled,
 * the limbs of p that are zero cost nothing, and the others a shift. */

static void F(reduce_kernel)(int32_t *r, const uint64_t *a) {
    int64_t m[LIMBS], sum = 0;
    UNROLL
    for (int k = 0; k < COLUMNS; k++) {
        int64_t column = (int64_t)a[k];
        UNROLL
        for (int j = LIMBS - 1; j > 0; j--) {
            if (k - j >= 0 && k - j < LIMBS) column += m[k - j] * F(modulus)[j];
        }
        sum += column;
        if (k < LIMBS - 1) {
            m[k] = sum & LIMB_MASK;
            sum >>= LIMB_BITS;
        } else if (k == LIMBS - 1) {
            int32_t last; /* signed, so that |m| is about R/2 at most */
            sum = F(carry)(&last, sum);
            m[k] = last;
        } else {
            sum = F(carry)(&r[k - LIMBS], sum);
        }
    }
    r[LIMBS - 1] = (int32_t)sum;
}
