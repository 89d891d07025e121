#pragma once

#include <string_view>

#include "text/read_transcript.hpp"

namespace saintly::check {

// Reads for as long as a judge would take the tokens for the referee's own: see judge_tokens.hpp.
text::PartialTranscript ReadAsJudge(std::string_view text, std::string_view name);

}  // namespace saintly::check
