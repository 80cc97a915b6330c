/* Multi-scalar multiplication of many points by Pippenger's bucket method. The running time depends
 * on both the points and the scalars, so both must be public.
 *
 * Each scalar is split into parts (scalar.h). A *term* is one part, with the matching image of its
 * point under the endomorphism. For each window of signed digits, from the top down:
 *   1. buckets_fill sorts the terms' points into buckets by the absolute value of their digit.
 *   2. buckets_halve adds the points of each bucket in pairs, until at most one is left in each.
 *   3. buckets_drain adds each bucket's point, times its digit, to the result.
 * Step 2 does most of the work. It uses affine coordinates, and all the additions of a round share
 * one inversion, so that an addition costs only six products. */

typedef struct {
    size_t terms;
    G(affine) * points; /* one per term; never the identity */
    G(affine) * sorted; /* the points in bucket order, negated where their digit is negative */
    COORDINATE *denominators, *products;
    scalar_part *parts;
    bucket *buckets;
    uint8_t *kinds;
} G(workspace);

/* The size of the largest batch inversion. buckets_begin inverts one Z per point, and buckets_halve
 * inverts at most one denominator per two terms. */
static size_t G(most_inverses)(size_t count) { return PARTS > 1 ? count * PARTS / 2 : count; }

static size_t G(buckets_scratch_size)(size_t count) {
    size_t terms = count * PARTS;
    return terms * (2 * sizeof(G(affine)) + sizeof(scalar_part) + 1) +
           2 * G(most_inverses)(count) * sizeof(COORDINATE) +
           (sizeof(bucket) << (bucket_window(terms, PART_BITS) - 1));
}

/* Divides the scratch memory into the workspace's arrays, in order of decreasing alignment. Then
 * makes the points affine and fills in the terms, skipping any point that is the identity. */
static void G(buckets_begin)(G(workspace) * w, const GROUP *points, const uint8_t *scalars,
                             size_t count, unsigned width, void *scratch) {
    const size_t room = count * PARTS;
    w->points = scratch;
    w->sorted = w->points + room;
    w->denominators = (COORDINATE *)(w->sorted + room);
    w->products = w->denominators + G(most_inverses)(count);
    w->parts = (scalar_part *)(w->products + G(most_inverses)(count));
    w->buckets = (bucket *)(w->parts + room);
    w->kinds = (uint8_t *)(w->buckets + (1U << (width - 1)));

    for (size_t i = 0; i < count; i++) {
        w->denominators[i] = G(is_identity)(&points[i]) ? C(one) : points[i].z;
    }
    C(inv_batch)(w->denominators, w->products, count);

    w->terms = 0;
    for (size_t i = 0; i < count; i++) {
        if (G(is_identity)(&points[i])) continue;
        GROUP image = {.z = C(one)}; /* the endomorphism keeps Z = 1 */
        C(mul)(&image.x, &points[i].x, &w->denominators[i]);
        C(mul)(&image.y, &points[i].y, &w->denominators[i]);
        G(split)(w->parts + w->terms, scalars + i * fr_bytes);
        for (size_t part = 0; part < PARTS; part++) {
            if (part > 0) G(endomorphism)(&image, &image);
            w->points[w->terms++] = (G(affine)){image.x, image.y};
        }
    }
}

/* Sorts the points by their digits in one window, with a counting sort. Bucket i receives the
 * points whose digit is i + 1, and the negatives of the points whose digit is -(i + 1). */
static void G(buckets_fill)(G(workspace) * w, unsigned window, unsigned width) {
    const size_t buckets = 1U << (width - 1);
    for (size_t b = 0; b < buckets; b++) w->buckets[b].count = 0;
    for (size_t i = 0; i < w->terms; i++) {
        int32_t digit = scalar_digit(&w->parts[i], window, width);
        if (digit != 0) w->buckets[(digit < 0 ? -digit : digit) - 1].count++;
    }
    for (uint32_t b = 0, start = 0; b < buckets; b++) {
        uint32_t count = w->buckets[b].count;
        w->buckets[b] = (bucket){start, 0};
        start += count;
    }
    for (size_t i = 0; i < w->terms; i++) {
        int32_t digit = scalar_digit(&w->parts[i], window, width);
        if (digit == 0) continue;
        bucket *target = &w->buckets[(digit < 0 ? -digit : digit) - 1];
        G(affine) *slot = &w->sorted[target->start + target->count++];
        *slot = w->points[i];
        if (digit < 0) C(neg)(&slot->y, &slot->y);
    }
}

/* Classifies the line through pair[0] and pair[1], and writes the denominator of its slope. A
 * vertical line gets the denominator 1, because a zero would spoil the whole batch inversion. */
static slope_kind G(slope_denominator)(COORDINATE *r, const G(affine) pair[2]) {
    C(sub)(r, &pair[1].x, &pair[0].x);
    if (!C(is_zero)(r)) return CHORD;
    C(add)(r, &pair[0].y, &pair[1].y);
    if (!C(is_zero)(r)) return TANGENT;
    *r = C(one);
    return VERTICAL;
}

/* r = pair[0] + pair[1], given the inverse of the slope's denominator. r may alias pair[0]. */
static void G(add_by_slope)(G(affine) * r, const G(affine) pair[2], slope_kind kind,
                            const COORDINATE *inverse) {
    COORDINATE slope, x, t;
    if (kind == CHORD) {
        C(sub)(&slope, &pair[1].y, &pair[0].y);
    } else {
        G(curve_derivative)(&slope, &pair[0].x);
    }
    C(mul)(&slope, &slope, inverse);
    C(sqr)(&x, &slope);
    C(sub)(&x, &x, &pair[0].x);
    C(sub)(&x, &x, &pair[1].x);
    C(sub)(&t, &pair[0].x, &x);
    C(mul)(&t, &t, &slope);
    C(combine)(&r->y, 1, &t, -1, &pair[0].y);
    C(normalize)(&r->x, &x);
}

/* Halves every bucket by adding its points in pairs, and drops any pair that sums to the identity.
 * Returns false if no bucket had two points to add. */
static bool G(buckets_halve)(G(workspace) * w, size_t buckets) {
    size_t pairs = 0;
    for (size_t b = 0; b < buckets; b++) {
        const G(affine) *run = w->sorted + w->buckets[b].start;
        for (size_t i = 0; i + 1 < w->buckets[b].count; i += 2, pairs++) {
            w->kinds[pairs] = (uint8_t)G(slope_denominator)(&w->denominators[pairs], run + i);
        }
    }
    if (pairs == 0) return false;
    C(inv_batch)(w->denominators, w->products, pairs);

    for (size_t b = 0, pair = 0; b < buckets; b++) {
        G(affine) *run = w->sorted + w->buckets[b].start;
        uint32_t count = w->buckets[b].count, kept = 0;
        for (size_t i = 0; i + 1 < count; i += 2, pair++) {
            if (w->kinds[pair] == VERTICAL) continue;
            G(add_by_slope)(&run[kept++], run + i, w->kinds[pair], &w->denominators[pair]);
        }
        if (count % 2 == 1) run[kept++] = run[count - 1];
        w->buckets[b].count = kept;
    }
    return true;
}

/* r += the sum of (i + 1)*buckets[i]. A running sum of the buckets, from the top down, is added to
 * r at every index, so that bucket i is counted i + 1 times. */
static void G(buckets_drain)(GROUP *r, const G(workspace) * w, size_t buckets) {
    GROUP running;
    G(set_identity)(&running);
    while (buckets > 0 && w->buckets[buckets - 1].count == 0) buckets--;
    while (buckets-- > 0) {
        const bucket *next = &w->buckets[buckets];
        if (next->count > 0) G(add_affine)(&running, &running, &w->sorted[next->start]);
        G(add)(r, r, &running);
    }
}

static void G(buckets_vartime)(GROUP *r, const GROUP *points, const uint8_t *scalars, size_t count,
                               void *scratch) {
    const unsigned width = bucket_window(count * PARTS, PART_BITS);
    const size_t buckets = 1U << (width - 1);
    G(workspace) w;
    G(buckets_begin)(&w, points, scalars, count, width, scratch);
    G(set_identity)(r);
    for (unsigned window = CEIL_DIV(PART_BITS, width); window-- > 0;) {
        G(double_times)(r, width);
        G(buckets_fill)(&w, window, width);
        while (G(buckets_halve)(&w, buckets)) {
        }
        G(buckets_drain)(r, &w, buckets);
    }
}

static size_t G(msm_vartime_scratch_size)(size_t count) {
    if (count * PARTS < BUCKET_MIN_TERMS) return count * PARTS * sizeof(G(naf_term));
    return G(buckets_scratch_size)(count);
}

/* r = the sum of scalars[i]*points[i], by whichever method is faster for this many points. */
static void G(msm_vartime)(GROUP *r, const GROUP *points, const uint8_t *scalars, size_t count,
                           void *scratch) {
#ifdef SINGLE_MUL_VARTIME
    if (count == 1 && SINGLE_MUL_VARTIME(r, points, scalars, scratch)) return;
#endif
    if (count * PARTS < BUCKET_MIN_TERMS) {
        G(straus_vartime)(r, points, scalars, count, scratch);
    } else {
        G(buckets_vartime)(r, points, scalars, count, scratch);
    }
}
