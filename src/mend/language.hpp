#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "diagnose/feedback.hpp"
#include "words/embedded.hpp"

namespace saintly {

// Returns slips.txt, and the hosts that choose an edit as a batch runs.
EmbeddedFiles MendFiles();

namespace mend {

using namespace diagnose;

// This is how edits are written and tried in one language.
struct EditLanguage {
  SourceLanguage source;
  std::string_view heading;  // The headings of slips.txt call the language so.

  std::string_view and_word = "&&";
  std::string_view or_word = "||";
  std::string_view not_word = "!";
  std::string_view between_statements = " ";
  bool needs_constant_globals = false;  // If true, the compiler must know each global's value.

  std::string_view host = "hosts/host.h";
  std::string_view edit_variable = "saintly_edit";  // In a batch, it has the number of the edit.
  std::string_view batch_options = "-O0 -w -Wno-narrowing -pipe";
  std::string_view probe = "saintly_probe();";  // This statement prints a mark, and fails.
  std::size_t batch_size = 1200;
  // An edit's time for its first board is the least, and so many of the program's starts and of its
  // usual plays. A native edit is not optimised.
  Seconds least_time{0.003};
  double starts = 3;
  double plays = 8;
};

inline constexpr auto kEditLanguages = std::to_array<EditLanguage>({
    {.source = SourceLanguage::kCpp, .heading = "c++"},
    {.source = SourceLanguage::kC, .heading = "c", .needs_constant_globals = true},
    {.source = SourceLanguage::kJava,
     .heading = "java",
     .host = "hosts/Host.java",
     .edit_variable = "SaintlyHost.EDIT",
     .batch_options = "-nowarn -Xmaxerrs 100000 -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC",
     .probe = "SaintlyHost.probe();",
     .batch_size = 800,
     .least_time = Seconds(0.035),  // This is over two ticks of the clock on Windows.
     .starts = 0.2,
     .plays = 1},
    {.source = SourceLanguage::kPython,
     .heading = "python",
     .and_word = "and",
     .or_word = "or",
     .not_word = "not ",
     .between_statements = "; ",
     .host = "hosts/host.py",
     .batch_options = "",
     .probe = "__import__('os').write(1, b'\\x1f') / 0",
     .batch_size = 400,
     .starts = 0.5,
     .plays = 2},
});

// Returns null for a language that cannot be edited.
inline const EditLanguage* EditLanguageOf(SourceLanguage language) {
  const auto* const found = std::ranges::find(kEditLanguages, language, &EditLanguage::source);
  return found == kEditLanguages.end() ? nullptr : found;
}

}  // namespace mend
}  // namespace saintly
