#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "saintly/move.hpp"

namespace saintly::report {

// The rule that ranks `better` above `worse`: "equal scores: C comes before B".
std::string WhyBefore(const Round& better, const Round& worse);

// "a, b and c", or past `limit` items, "a, b and 7 more".
std::string List(const std::vector<std::string>& items, std::size_t limit = std::string::npos,
                 std::string_view conjunction = "and");

// List(), after a noun: "stack 2", "stacks 1 and 2".
std::string Numbered(std::string_view noun, const std::vector<int>& numbers);

}  // namespace saintly::report
