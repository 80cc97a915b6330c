/* What the bucket method has in common over all groups: see buckets_vartime.inc.h. */
#pragma once

#include "../compiler.h"

/* From this many parts of scalars on, buckets beat Straus's method. */
enum { BUCKET_MIN_TERMS = 96, BUCKET_MAX_WINDOW = 13 };

/* A run of points that wait to be summed. */
typedef struct {
    uint32_t start, count;
} bucket;

typedef enum { CHORD, TANGENT, VERTICAL } slope_kind;

/* The width that needs the fewest field products: in each window, about 6 for a term and 16 more
 * for a bucket. */
static unsigned bucket_window(size_t terms, unsigned bits) {
    unsigned best = 0;
    uint64_t least = UINT64_MAX;
    for (unsigned width = 2; width <= BUCKET_MAX_WINDOW; width++) {
        uint64_t cost = CEIL_DIV(bits, width) * (6 * (uint64_t)terms + (16U << (width - 1)));
        if (cost < least) least = cost, best = width;
    }
    return best;
}
