#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "text/sentence.hpp"
#include "words/format.hpp"

// What a person reads, in their language. A sentence is one whole format string, with numbered
// places: Say("{0} beats {1}.", a, b). Format() is for layout, and for what a program reads.
namespace saintly {

// Text that was given to Mark(), or the form of a format string that suits `count`.
std::string_view Translate(std::string_view one, std::string_view many = {},
                           std::int64_t count = 1);

template <class... Values>
std::string Say(fmt::format_string<const Values&...> format, const Values&... values) {
  const fmt::string_view english = format;
  return FormatArguments(Translate({english.data(), english.size()}),
                         fmt::make_format_args(values...));
}

// {0} is the count: SayCounted("{0} round", "{0} rounds", rounds.size()).
template <class Count, class... Values>
std::string SayCounted(std::string_view one,
                       fmt::format_string<const Count&, const Values&...> many, const Count& count,
                       const Values&... values) {
  const fmt::string_view english = many;
  return FormatArguments(
      Translate(one, {english.data(), english.size()}, static_cast<std::int64_t>(count)),
      fmt::make_format_args(count, values...));
}

inline std::string Say(const Sentence& sentence) { return sentence.In(Translate); }

// what(), translated if the exception is one of the library's.
std::string SayWhat(const std::exception& error);

// "a, b and c", or past `limit` items, "a, b and 7 more".
std::string SayAll(const std::vector<std::string>& items, std::size_t limit = std::string::npos);
// "a, b or c"
std::string SayAny(const std::vector<std::string>& items);

}  // namespace saintly
