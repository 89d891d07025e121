#pragma once

#include <fmt/core.h>

#include <string>

namespace saintly {

std::string FormatArguments(fmt::string_view format, fmt::format_args arguments);

// fmt::format. Its header-only body costs seconds to compile, so only format.cpp includes that.
template <class... Values>
std::string Format(fmt::format_string<const Values&...> format, const Values&... values) {
  return FormatArguments(format, fmt::make_format_args(values...));
}

}  // namespace saintly
