#pragma once

#include <optional>
#include <streambuf>
#include <string>
#include <string_view>

#include "position/contest.hpp"

namespace saintly::package {

// The strict check that a judge applies to a test: exact white space, no leading zeros, and the
// bounds. Returns "NAME:LINE:COLUMN: found ...; expected ...", or nothing if it is valid.
std::optional<std::string> FirstFault(std::streambuf& input, std::string_view name,
                                      const contest::Bounds& bounds = {});

}  // namespace saintly::package
