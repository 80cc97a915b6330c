/* The power x of an element of the cyclotomic subgroup, on which the final exponentiation and GT's
 * subgroup test stand. It runs from the lowest term up, so that consecutive runs of compressed
 * squarings need no decompression between them, and share one inversion. */
#pragma once

#include "../tower/cyclotomic.h"
#include "seed.h"

/* From this many squarings on, what compression saves pays for undoing it. */
enum { COMPRESSED_RUN = 8 };

/* Given a power at powers[count - 1], finds those of the terms from `first` on. Returns how many.
 */
static size_t next_powers(fp12 powers[DECOMPRESS_BATCH], size_t count, size_t first) {
    powers[0] = powers[count - 1];
    if (x_terms[first].gap < COMPRESSED_RUN) {
        cyclotomic_sqr_times(&powers[0], x_terms[first].gap);
        return 1;
    }
    size_t n = 0;
    do {
        if (n > 0) powers[n] = powers[n - 1];
        for (int i = 0; i < x_terms[first + n].gap; i++) {
            cyclotomic_sqr_compressed(&powers[n], &powers[n]);
        }
        n++;
    } while (n < DECOMPRESS_BATCH && first + n < X_TERM_COUNT &&
             x_terms[first + n].gap >= COMPRESSED_RUN);
    cyclotomic_decompress(powers, n);
    return n;
}

static void gt_mul_by_x(fp12 *r, const fp12 *a) {
    fp12 powers[DECOMPRESS_BATCH];
    powers[0] = *a;
    for (size_t i = 0, count = 1; i < X_TERM_COUNT;) {
        count = next_powers(powers, count, i);
        /* r is the product so far, to the power of the latest term's sign. */
        for (size_t j = 0; j < count; j++, i++) {
            if (i == 0) {
                *r = powers[0];
                continue;
            }
            if (x_terms[i].sign != x_terms[i - 1].sign) fp12_conjugate(r, r);
            fp12_mul(r, r, &powers[j]);
        }
    }
    if (x_terms[X_TERM_COUNT - 1].sign < 0) fp12_conjugate(r, r);
}
