/* A batch of the divsteps by which invert.inc.h and ../modular/invert.h invert. */
#pragma once

#include "../ct.h"

/* Runs up to 30 steps on the lowest limbs. Returns 2*delta, and the matrix t that takes (f, g) to
 * 2^steps times their new values. The sizes of a row's entries sum to 2^steps at most. */
static uint32_t divsteps(int32_t t[4], int steps, uint32_t twice_delta, uint32_t f, uint32_t g) {
    uint64_t f_row = 1, g_row = (uint64_t)1 << 32; /* two entries in each, as x + y*2^32 */
    for (int i = 0; i < steps; i++) {
        /* An odd g becomes g - f if delta > 0, with the old g as the new f; otherwise g + f. */
        uint64_t odd = ct_widen(ct_from_bit(g));
        uint64_t positive = ct_widen(ct_is_negative((int32_t)(0U - twice_delta)));
        uint64_t swap = odd & positive;
        g += ct_negate_if((ct_mask)positive, f) & (ct_mask)odd;
        g_row += ((f_row ^ positive) - positive) & odd;
        f += g & (ct_mask)swap;
        f_row = (f_row + (g_row & swap)) << 1;
        g >>= 1;
        twice_delta = ct_negate_if((ct_mask)swap, twice_delta) + 2;
    }
    t[0] = (int32_t)f_row, t[1] = (int32_t)((f_row + 0x80000000U) >> 32);
    t[2] = (int32_t)g_row, t[3] = (int32_t)((g_row + 0x80000000U) >> 32);
    return twice_delta;
}
