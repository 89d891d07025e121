#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "package/test_set/test.hpp"

// The problem's statement. statement.md is the one source of its three forms.
namespace saintly::package {

inline constexpr std::string_view kProblemName = "Saintly Coins";

// A judge adds the limits and the samples to these two.
std::string MarkdownStatement(Reading reading);
std::string LatexStatement(Reading reading);

// A whole page, for a judge that shows it as it is.
std::string HtmlStatement(Reading reading, const std::vector<Test>& samples);

}  // namespace saintly::package
