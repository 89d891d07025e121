#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace saintly {

std::string FormatArguments(std::string_view format, fmt::format_args arguments);

// fmt::format. Its header-only body costs seconds to compile, so only format.cpp includes that.
template <class... Values>
std::string Format(fmt::format_string<const Values&...> format, const Values&... values) {
  const fmt::string_view text = format;
  return FormatArguments({text.data(), text.size()}, fmt::make_format_args(values...));
}

}  // namespace saintly
