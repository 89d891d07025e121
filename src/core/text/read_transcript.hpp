#pragma once

#include <cstdint>
#include <optional>
#include <streambuf>
#include <string_view>

#include "saintly/text.hpp"
#include "text/scanner.hpp"

namespace saintly::text {

// As much of a transcript as can be read, for a checker that must find the first wrong round even
// when the text breaks off after it.
struct PartialTranscript {
  std::optional<std::int64_t> count;  // What the first line claims.
  Place count_place;
  Transcript rounds;               // Up to the fault. Their stacks need not exist.
  std::optional<ReadError> fault;  // A count that differs from the rounds is not reported here.
};

PartialTranscript ReadPartialTranscript(std::streambuf& source, std::string_view name);

// What may follow a board: its output, under a label. Returns false if the text starts otherwise,
// and throws ReadError if that output is no transcript.
bool SkipLabelledOutput(Scanner& scanner);

// Reads a move such as "B 2" or "b2". Throws ReadError.
Move ParseMove(std::string_view text, std::string_view name);

}  // namespace saintly::text
