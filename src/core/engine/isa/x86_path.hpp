#pragma once

// Compiles the engine with 256-bit vectors and SAINTLY_FEATURES, in the namespace SAINTLY_ISA.

#include <immintrin.h>

#define SAINTLY_VECTOR_BYTES 32
// Full inlining keeps planes in registers. The portable path does without it: its planes do not fit
// there anyway, and it must compile within a judge's time limit.
#ifdef NDEBUG
#define SAINTLY_HOT [[gnu::flatten]]
#else
#define SAINTLY_HOT
#endif

#include "engine/isa/target.hpp"
#include "engine/paths.hpp"

#define SAINTLY_PRAGMA_TEXT(text) _Pragma(#text)
#define SAINTLY_PRAGMA(text) SAINTLY_PRAGMA_TEXT(text)

#ifdef __clang__
SAINTLY_PRAGMA(clang attribute push(__attribute__((target(SAINTLY_FEATURES))), apply_to = function))
#else
#pragma GCC push_options
SAINTLY_PRAGMA(GCC target(SAINTLY_FEATURES))
#endif

#include "engine/isa/vector256.hpp"
#include "engine/position.hpp"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
