/* Hashing to the group (RFC 9380), from the uniform bytes on, in constant time. */

#if IS_SYMMETRIC
#include "../symmetric/map.inc.h"
#elif GROUP_CONSTANT(MAP_IS_SSWU)
#include "sswu.inc.h"
#else
#include "svdw.inc.h"
#endif

/* Maps `count` field elements, sums the points and clears the cofactor. */
static void G(map)(GROUP *r, const uint8_t *uniform_bytes, size_t count) {
    const size_t length = (size_t)FP_HASH_BYTES * (C(bytes) / fp_bytes);
    for (size_t i = 0; i < count; i++) {
        COORDINATE u;
        GROUP point;
        C(from_bytes_reduced)(&u, uniform_bytes + i * length, length);
        G(map_to_curve)(i == 0 ? r : &point, &u);
        if (i > 0) G(add)(r, r, &point);
    }
    G(clear_cofactor)(r);
}
