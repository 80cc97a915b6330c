/* Reading a table at a secret index. */
#pragma once

#include "fp.h"

/* out = table[index - 1], reading every entry; index 0 leaves out as it is. An entry is `size`
 * bytes of Fp elements, which are gathered one at a time so that each stays in registers. */
static void table_lookup(void *out, const void *table, size_t size, uint32_t count,
                         uint32_t index) {
    typedef uint64_t __attribute__((may_alias)) word;
    enum { WORDS = sizeof(fp) / sizeof(word) };
    const size_t stride = size / sizeof(word);

    for (size_t at = 0; at < stride; at += WORDS) {
        word *result = (word *)out + at, found[WORDS];
        word mask = (word)(int32_t)ct_is_zero(index);
        UNROLL
        for (size_t j = 0; j < WORDS; j++) found[j] = result[j] & mask;
        for (uint32_t i = 0; i < count; i++) {
            const word *entry = (const word *)table + at + i * stride;
            mask = (word)(int32_t)ct_is_zero((i + 1) ^ index);
            UNROLL
            for (size_t j = 0; j < WORDS; j++) found[j] |= entry[j] & mask;
        }
        UNROLL
        for (size_t j = 0; j < WORDS; j++) result[j] = found[j];
    }
}
