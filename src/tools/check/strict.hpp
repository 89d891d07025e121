#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "text/read.hpp"

namespace saintly {

// This is the default comparison of ICPC judges. It ignores letter case and the amount of white
// space, and nothing else: a byte-order mark, 03 or +3 for 3, and extra tokens all differ.

std::vector<std::string_view> JudgeTokens(std::string_view text);

struct TokenDifference {
  std::size_t index = 0;      // This many tokens agree before the difference.
  std::string_view expected;  // This is empty if the answer has ended.
  std::string_view found;     // This is empty if the output has ended.
};

// Returns nothing if a judge accepts `output`.
std::optional<TokenDifference> FirstDifference(std::string_view answer, std::string_view output);

}  // namespace saintly

namespace saintly::check {

// Reads a transcript for as long as a judge would take the tokens for the referee's own.
text::PartialTranscript ReadAsJudge(std::string_view text, std::string_view name);

}  // namespace saintly::check
