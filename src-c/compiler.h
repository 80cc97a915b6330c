/* What the core asks of a compiler beyond C11: GCC's and Clang's extensions, and that >> on a
 * negative integer copies its sign. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The build neither inlines nor unrolls by itself, which keeps the download small. These two mark
 * the places where it pays. */
#ifndef PAIRLIGHT_COMPACT
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 64")
#define USE_GENERATED_KERNELS 1
#else /* the least flash, for microcontrollers */
#define ALWAYS_INLINE inline
#define UNROLL
#define USE_GENERATED_KERNELS 0
#endif

/* Keeps loads and stores on their side, so that a long kernel is not all live at once. */
#define MEMORY_FENCE() __asm__ volatile("" ::: "memory")

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))

#define JOIN_(a, b) a##_##b
#define JOIN(a, b) JOIN_(a, b)
