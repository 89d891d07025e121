#pragma once

// The engine is compiled once for each instruction set, into a namespace of that name. A path's
// source file defines the two macros below; without them this is the portable path.
//
// The engine's files take the standard headers from here. A path includes them before it turns on
// its instructions, so no function that the linker may share between paths can come to hold one.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#if defined(__x86_64__) && defined(SAINTLY_ISA)
#include <immintrin.h>
#elif defined(__x86_64__)
#include <emmintrin.h>
#endif

#include "rules/position.hpp"

#ifndef SAINTLY_ISA
#define SAINTLY_ISA portable
#define SAINTLY_VECTOR_BYTES 16
#endif

// Inlines all that a function calls, to keep planes in registers. The portable path's planes do not
// fit there anyway, and a judge's compiler has a time limit.
#if SAINTLY_VECTOR_BYTES == 32 && defined(NDEBUG)
#define SAINTLY_HOT [[gnu::flatten]]
#else
#define SAINTLY_HOT
#endif
