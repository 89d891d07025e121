#pragma once

#include <map>
#include <string>
#include <string_view>

namespace saintly::package {

using Blanks = std::map<std::string_view, std::string>;

// `text`, with each @NAME@ replaced by its value. Every blank must have one.
std::string FillBlanks(std::string_view text, const Blanks& values);

}  // namespace saintly::package
