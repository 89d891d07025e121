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

// For functions on planes, which must stay in registers.
#define SAINTLY_INLINE [[gnu::always_inline]] inline
