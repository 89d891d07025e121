#pragma once

// The engine is compiled once for each instruction set, into a namespace of that name. It takes the
// standard headers from here, before a path turns its instructions on: a function that the linker
// may share between paths must not come to hold one.

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/move.hpp"

#ifndef SAINTLY_ISA
#define SAINTLY_ISA portable
#define SAINTLY_VECTOR_BYTES 16
#define SAINTLY_HOT  // Marks the functions that a path may ask to have all their calls inlined.
#endif
