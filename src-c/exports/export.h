/* EXPORT(name) defines export_<name>, which WebAssembly exports as <name>.
 *
 * An export's output comes first and its scratch last. Elements and tables cross as the core's own
 * structs, whose sizes the *_size exports give; scalars cross as big-endian bytes below r. Pointers
 * are aligned to 8, and outputs overlap no input. The caller wipes memory, stack included. */
#pragma once

#include "../compiler.h"

#define QUOTE_(name) #name
#define QUOTE(name) QUOTE_(name)

#ifdef __wasm__
#define EXPORT_AS(string) __attribute__((export_name(string)))
#else
#define EXPORT_AS(string)
#endif

#define EXPORT(name) EXPORT_AS(#name) export_##name

/* The same, with the prefix that GROUP names. */
#define GROUP_EXPORT(name) EXPORT_AS(QUOTE(GROUP) "_" #name) JOIN(JOIN(export, GROUP), name)
