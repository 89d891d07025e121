#pragma once

// This file compiles the engine with SAINTLY_VECTOR_BYTES, SAINTLY_FEATURES and the header
// SAINTLY_OPERATIONS, in the namespace SAINTLY_ISA.

#include <immintrin.h>

// Full inlining keeps planes in registers. The portable path does without it: it would gain a
// twentieth, and must stay small for a web page and quick to compile for a judge.
#ifndef SAINTLY_HOT
#ifdef NDEBUG
#define SAINTLY_HOT [[gnu::flatten]]
#else
#define SAINTLY_HOT
#endif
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

#include SAINTLY_OPERATIONS
#include "engine/position.hpp"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
