/* The least firmware that computes a pairing, for measuring its flash and stack. */

#include "../../src-c/core.c"

/* The compiler copies and clears structs through these, from the ARM run-time ABI. */
void __aeabi_memcpy(volatile uint8_t *to, const uint8_t *from, size_t size) {
    while (size-- > 0) *to++ = *from++;
}

void __aeabi_memclr(volatile uint8_t *to, size_t size) {
    while (size-- > 0) *to++ = 0;
}

/* Not inlined, so that the pair's stack is free again for the final exponentiation. */
static __attribute__((noinline)) void loop_over(gt *f, const g1 *p, const g2 *q) {
    miller_pair pair;
    miller_loop(f, p, 1, q, 1, NULL, &pair);
}

void pairing(gt *r, const g1 *p, const g2 *q) {
    gt f;
    loop_over(&f, p, q);
    final_exponentiation(r, &f);
}
