/* Sums, small multiples and choices. Part of field.inc.h. */

/* r = j*a + k*b, lazily: the magnitudes add in the same way. */
static ALWAYS_INLINE void F(linear)(FIELD *r, int32_t j, const FIELD *a, int32_t k,
                                    const FIELD *b) {
    CHECKED(form_sum(&r->form, j, FORM(a), k, FORM(b), FIELD_CONSTANT(MAX_MAGNITUDE));)
#if USE_SIMD
    UNROLL
    for (int i = 0, left = LIMBS; left > 0; i += 4, left -= 4) {
        i32x4 sum = j * load_limbs(&a->limb[i], left) + k * load_limbs(&b->limb[i], left);
        store_limbs(&r->limb[i], sum, left);
    }
#else
    UNROLL
    for (int i = 0; i < LIMBS; i++) r->limb[i] = j * a->limb[i] + k * b->limb[i];
#endif
}

static SIMD_INLINE void F(add)(FIELD *r, const FIELD *a, const FIELD *b) { F(linear)(r, 1, a, 1, b); }
static SIMD_INLINE void F(sub)(FIELD *r, const FIELD *a, const FIELD *b) { F(linear)(r, 1, a, -1, b); }
static void F(neg)(FIELD *r, const FIELD *a) { F(linear)(r, -1, a, 0, a); }
static void F(scale)(FIELD *r, const FIELD *a, int32_t k) { F(linear)(r, k, a, 0, a); }

/* Splits a column into a reduced limb and the carry that it returns. */
static ALWAYS_INLINE int64_t F(carry)(int32_t *limb, int64_t column) {
    column += LIMB_HALF;
    *limb = (int32_t)(column & LIMB_MASK) - LIMB_HALF;
    return column >> LIMB_BITS;
}

/* r = j*a + k*b, reduced, for a sum of magnitude up to MAX_COMBINED_MAGNITUDE. It takes off the
 * nearest multiple of p, which the top two limbs give to well within a half. */
static ALWAYS_INLINE void F(reduced_linear)(FIELD *r, int64_t j, const FIELD *a, int64_t k,
                                            const FIELD *b) {
    CHECKED(form_sum(&r->form, (int32_t)j, FORM(a), (int32_t)k, FORM(b),
                     FIELD_CONSTANT(MAX_COMBINED_MAGNITUDE));
            form_fresh(&r->form, 1);)
    int64_t top = (j * a->limb[LIMBS - 1] + k * b->limb[LIMBS - 1]) * (1 << LIMB_BITS) +
                  j * a->limb[LIMBS - 2] + k * b->limb[LIMBS - 2];
    int64_t quotient = (top >> FIELD_CONSTANT(TOP_SHIFT)) * FIELD_CONSTANT(TOP_RECIPROCAL);
    quotient = (quotient + ((int64_t)1 << 39)) >> 40;

    int64_t carry = 0;
    UNROLL
    for (int i = 0; i < LIMBS; i++) {
        int64_t column = j * a->limb[i] + k * b->limb[i] - quotient * F(modulus)[i];
        carry = F(carry)(&r->limb[i], column + carry);
    }
}

static void F(combine)(FIELD *r, int32_t j, const FIELD *a, int32_t k, const FIELD *b) {
    F(reduced_linear)(r, j, a, k, b);
}

static void F(normalize)(FIELD *r, const FIELD *a) { F(reduced_linear)(r, 1, a, 0, a); }

static ct_mask F(is_zero)(const FIELD *a) {
    FIELD reduced;
    F(normalize)(&reduced, a);
    uint32_t bits = 0;
    for (int i = 0; i < LIMBS; i++) bits |= (uint32_t)reduced.limb[i];
    return ct_is_zero(bits);
}

static ct_mask F(equal)(const FIELD *a, const FIELD *b) {
    FIELD difference;
    F(sub)(&difference, a, b);
    return F(is_zero)(&difference);
}

/* r = a where mask is set. */
static void F(copy_if)(FIELD *r, const FIELD *a, ct_mask mask) {
    CHECKED(form_either(&r->form, FORM(r), FORM(a));)
    UNROLL
    for (int i = 0; i < LIMBS; i++) {
        r->limb[i] = (int32_t)ct_select(mask, (uint32_t)a->limb[i], (uint32_t)r->limb[i]);
    }
}

static void F(negate_if)(FIELD *r, ct_mask mask) {
    CHECKED(form_either(&r->form, FORM(r), FORM(r));)
    UNROLL
    for (int i = 0; i < LIMBS; i++) r->limb[i] = (int32_t)ct_negate_if(mask, (uint32_t)r->limb[i]);
}

/* r = a + j*b + k*c. */
static ALWAYS_INLINE void F(wide_linear)(F(wide) * r, const F(wide) * a, int32_t j,
                                         const F(wide) * b, int32_t k, const F(wide) * c) {
    CHECKED(form_wide_sum(&r->form, &a->form, j, &b->form, k, &c->form);)
#if USE_SIMD
    UNROLL
    for (int i = 0; i < COLUMNS; i += 2) {
        u64x2_store(&r->column[i], u64x2_load(&a->column[i]) + (uint64_t)j * u64x2_load(&b->column[i]) + (uint64_t)k * u64x2_load(&c->column[i]));
    }
#else
    UNROLL
    for (int i = 0; i < COLUMNS; i++) {
        r->column[i] = a->column[i] + (uint64_t)j * b->column[i] + (uint64_t)k * c->column[i];
    }
#endif
}

static SIMD_INLINE void F(wide_add)(F(wide) * r, const F(wide) * a, const F(wide) * b) {
    F(wide_linear)(r, a, 1, b, 0, b);
}

static SIMD_INLINE void F(wide_sub)(F(wide) * r, const F(wide) * a, const F(wide) * b) {
    F(wide_linear)(r, a, -1, b, 0, b);
}

/* r += k*a. */
static void F(wide_add_scaled)(F(wide) * r, const F(wide) * a, int32_t k) {
    F(wide_linear)(r, r, k, a, 0, a);
}

/* r -= a + b: Karatsuba's last step. */
static SIMD_INLINE void F(wide_sub_both)(F(wide) * r, const F(wide) * a, const F(wide) * b) {
    F(wide_linear)(r, r, -1, a, -1, b);
}
