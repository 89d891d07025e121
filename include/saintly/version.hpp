#pragma once

#include <string_view>

namespace saintly {

/// Returns the library's version, such as "1.0.0".
std::string_view Version();

/// Returns the instruction set that the engine uses here: the best that the CPU has, or the one
/// that the environment variable SAINTLY_PATH names. If that is unknown or beyond the CPU, this
/// call and every use of the engine throw std::invalid_argument.
std::string_view EnginePath();

}  // namespace saintly
