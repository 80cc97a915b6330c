/* Reading a table at a secret index. */
#pragma once

#include "fp.h"

#if USE_SIMD
typedef i32x4 lookup_word, lookup_index;
enum { LOOKUP_BYTES = 2 * sizeof(fp) };

static ALWAYS_INLINE lookup_word lookup_mask(lookup_index distance) {
    __asm__("" : "+r"(distance)); /* or the compiler compares one lane, as a scalar */
    return distance == 0;
}
#else
typedef uint64_t __attribute__((may_alias)) lookup_word;
typedef int32_t lookup_index;
enum { LOOKUP_BYTES = sizeof(fp) };

static ALWAYS_INLINE lookup_word lookup_mask(lookup_index distance) {
    return (lookup_word)(int32_t)ct_is_zero((uint32_t)distance);
}
#endif

/* out = table[index - 1], reading every entry; index 0 leaves out as it is. An entry is `size`
 * bytes: two or more Fp elements. They are gathered as many at a time as stay in registers. */
static void table_lookup(void *out, const void *table, size_t size, uint32_t count,
                         uint32_t index) {
    enum { WORDS = LOOKUP_BYTES / sizeof(lookup_word) };
    for (size_t next = 0; next < size; next += LOOKUP_BYTES) {
        size_t at = next + LOOKUP_BYTES > size ? size - LOOKUP_BYTES : next; /* may overlap */
        lookup_word *result = (lookup_word *)((uint8_t *)out + at), found[WORDS];
        lookup_index distance = (lookup_index){0} + (int32_t)index;
        lookup_word mask = lookup_mask(distance);
        UNROLL
        for (size_t j = 0; j < WORDS; j++) found[j] = result[j] & mask;
        for (uint32_t i = 0; i < count; i++) {
            const lookup_word *entry =
                (const lookup_word *)((const uint8_t *)table + at + i * size);
            mask = lookup_mask(distance -= 1);
            UNROLL
            for (size_t j = 0; j < WORDS; j++) found[j] |= entry[j] & mask;
        }
        UNROLL
        for (size_t j = 0; j < WORDS; j++) result[j] = found[j];
    }
}
