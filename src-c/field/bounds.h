/* The checked build (-DPAIRLIGHT_CHECKED), which holds the code to the bounds in field.inc.h.
 *
 * Beside its limbs, each element carries the sum of reduced elements ("atoms") that it is, and each
 * wide value the sum of products of atoms. Terms cancel there exactly when they cancel in the
 * limbs, and what remains gives the worst case over all inputs. So one run of a path proves its
 * bounds for every input that takes it. A bound that is passed traps. */
#pragma once

#include "../compiler.h"

#ifndef PAIRLIGHT_CHECKED
#define CHECKED(...)
#else
#define CHECKED(...) __VA_ARGS__

typedef struct {
    uint64_t atoms; /* one atom, or two with the larger in the high half */
    int64_t coefficient;
} form_term;

/* A constant has no terms until FORM gives it one. */
typedef struct {
    uint64_t count;
    form_term term[16];
} linear_form;

typedef struct {
    uint64_t count;
    form_term term[192];
} quadratic_form;

static void form_require(bool condition) {
    if (!condition) __builtin_trap();
}

static void form_add_term(form_term *term, uint64_t *count, size_t room, form_term added) {
    size_t i = 0;
    while (i < *count && term[i].atoms != added.atoms) i++;
    if (i == *count) {
        form_require(i < room);
        term[(*count)++] = (form_term){added.atoms, 0};
    }
    term[i].coefficient += added.coefficient;
    if (term[i].coefficient == 0) term[i] = term[--*count];
}

#define FORM_ADD(sum, factor, form)                                                                \
    for (size_t i = 0; (factor) != 0 && i < (form)->count; i++) {                                  \
        form_term added = {(form)->term[i].atoms, (factor) * (form)->term[i].coefficient};         \
        form_add_term((sum).term, &(sum).count, COUNT_OF((sum).term), added);                      \
    }

static int64_t form_magnitude(const form_term *term, uint64_t count) {
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += term[i].coefficient < 0 ? -term[i].coefficient : term[i].coefficient;
    }
    return sum;
}

/* A constant is an atom named by a hash of its limbs, so that its uses cancel one another. */
static linear_form form_of(const linear_form *form, const int32_t *limb, size_t limbs) {
    if (form->count > 0) return *form;
    uint32_t hash = 0;
    for (size_t i = 0; i < limbs; i++) hash = (hash ^ (uint32_t)limb[i]) * 0x01000193U + 1;
    return (linear_form){1, {{hash | 0x80000000U, 1}}};
}

#define FORM(a) form_of(&(a)->form, (a)->limb, COUNT_OF((a)->limb))

/* An unknown of the given magnitude. */
static void form_fresh(linear_form *r, int64_t magnitude) {
    static uint32_t atoms;
    form_require(++atoms < 0x80000000U);
    *r = (linear_form){1, {{atoms, magnitude}}};
}

static void form_sum(linear_form *r, int32_t j, linear_form a, int32_t k, linear_form b,
                     int64_t limit) {
    linear_form sum = {0};
    FORM_ADD(sum, j, &a)
    FORM_ADD(sum, k, &b)
    form_require(form_magnitude(sum.term, sum.count) <= limit);
    *r = sum;
}

static void form_either(linear_form *r, linear_form a, linear_form b) {
    int64_t first = form_magnitude(a.term, a.count), second = form_magnitude(b.term, b.count);
    form_fresh(r, first > second ? first : second);
}

static void form_product(quadratic_form *r, linear_form a, linear_form b) {
    r->count = 0;
    for (size_t i = 0; i < a.count; i++) {
        for (size_t j = 0; j < b.count; j++) {
            uint64_t x = a.term[i].atoms, y = b.term[j].atoms;
            form_term product = {x > y ? x << 32 | y : y << 32 | x,
                                 a.term[i].coefficient * b.term[j].coefficient};
            form_add_term(r->term, &r->count, COUNT_OF(r->term), product);
        }
    }
}

static void form_wide_sum(quadratic_form *r, const quadratic_form *a, int32_t j,
                          const quadratic_form *b, int32_t k, const quadratic_form *c) {
    quadratic_form sum = *a;
    FORM_ADD(sum, j, b)
    FORM_ADD(sum, k, c)
    *r = sum;
}

static void form_reduce(linear_form *r, const quadratic_form *a, int64_t limit) {
    form_require(form_magnitude(a->term, a->count) <= limit);
    form_fresh(r, 1);
}
#endif
