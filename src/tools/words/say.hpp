#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/sentence.hpp"

namespace saintly {

std::string FormatArguments(std::string_view format, fmt::format_args arguments);

template <class FormatString>
std::string_view TextOfFormat(const FormatString& format) {
#if FMT_VERSION >= 100000  // Version 12 warns of the conversion, and version 9 has nothing else.
  const fmt::string_view text = format.get();
#else
  const fmt::string_view text = format;
#endif
  return {text.data(), text.size()};
}

// Does as fmt::format does. That header-only body costs seconds to compile, so only say.cpp
// includes it.
template <class... Values>
std::string Format(fmt::format_string<const Values&...> format, const Values&... values) {
  return FormatArguments(TextOfFormat(format), fmt::make_format_args(values...));
}

}  // namespace saintly

namespace saintly::words {

// A Language is English, or one of the files in po/.
struct Language {
  struct Entry {
    std::string_view english;  // This is the singular, if the entry has a plural.
    // There is one form, or one for each of the language's plurals.
    std::vector<std::string_view> forms;
  };

  // Returns what this language has for a format string, or the English if it has nothing.
  std::string_view Find(std::string_view one, std::string_view many = {},
                        std::int64_t count = 1) const;
  // Returns the whole catalogue, for a page that translates by itself.
  std::vector<Entry> Entries() const;
  // Returns the language's own name for itself.
  std::string_view Name() const;

  std::string_view code;  // A code is such as "zh".
  int (*plural_form)(std::int64_t n);
};

// Returns all the languages. English comes first.
std::span<const Language> Languages();
inline const Language& English() { return Languages().front(); }

// Finds a language by its code, or by a locale such as "zh_CN.UTF-8" or "zh-Hans". Returns null if
// there is none.
const Language* FindLanguage(std::string_view locale);

// These get and set the reader's language, which every thread shares. It starts as English.
const Language& CurrentLanguage();
void UseLanguage(const Language& language);

// A LanguageScope sets another language while it lives, such as English for the sentences inside
// JSON.
class LanguageScope {
 public:
  explicit LanguageScope(const Language& language) { UseLanguage(language); }
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;
  ~LanguageScope() { UseLanguage(before_); }

 private:
  const Language& before_ = CurrentLanguage();
};

}  // namespace saintly::words

// The following functions give what a person reads, in their language. A sentence is one whole
// format string, with numbered places: Say("{0} beats {1}.", a, b). Format() is for layout, and for
// what a program reads.
namespace saintly {

// Translates text that was given to Mark(), or returns the form of a format string that suits
// `count`.
std::string_view Translate(std::string_view one, std::string_view many = {},
                           std::int64_t count = 1);

template <class... Values>
std::string Say(fmt::format_string<const Values&...> format, const Values&... values) {
  return FormatArguments(Translate(TextOfFormat(format)), fmt::make_format_args(values...));
}

// Says a sentence in which {0} is the count: SayCounted("{0} round", "{0} rounds", rounds.size()).
template <class Count, class... Values>
std::string SayCounted(std::string_view one,
                       fmt::format_string<const Count&, const Values&...> many, const Count& count,
                       const Values&... values) {
  return FormatArguments(Translate(one, TextOfFormat(many), static_cast<std::int64_t>(count)),
                         fmt::make_format_args(count, values...));
}

inline std::string Say(const Sentence& sentence) { return sentence.In(Translate); }

// Returns what(), translated if the exception is one of the library's.
std::string SayWhat(const std::exception& error);

// Joins items as "a, b and c", or past `limit` items, as "a, b and 7 more".
std::string SayAll(const std::vector<std::string>& items, std::size_t limit = std::string::npos);
// Joins items as "a, b or c".
std::string SayAny(const std::vector<std::string>& items);

}  // namespace saintly
