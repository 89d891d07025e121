#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <streambuf>
#include <string_view>

#include "saintly/text.hpp"
#include "text/scanner.hpp"

// These readers take boards and transcripts as people paste them, often with a label such as
// "Sample Input 1" or "输出：".
namespace saintly::text {

// Skips any label, and returns the number after it, however faulty that is. If there is none, it
// fails with the sentence `buried` if the label seems to hold the data, or else with `missing`.
Word FirstNumber(Scanner& scanner, std::string_view missing, std::string_view buried);

// Returns whether `word` can start a label such as "Sample Output" or "### 输出", and so is not
// coins with a slip of the finger in them.
bool MayBeginOutputLabel(const Word& word);

// Skips a label that calls what follows the output, and returns the number after it. Returns
// nothing if there is no such label.
std::optional<Word> FirstNumberOfOutput(Scanner& scanner);

// An OnWarning hears of text that is read as part of the board, but may not be meant so.
using OnWarning = std::function<void(const Sentence& warning)>;

Board ReadEitherForm(std::streambuf& source, std::string_view name, const OnWarning& warn = {});

// A judge's strict reader meets these faults too. {0} is what was found.
inline constexpr std::string_view kNoCount = Mark("found {0}; expected the number of rounds");
inline constexpr std::string_view kNoType =
    Mark("found {0}; expected a type: A, B, C, D, E, F, X or Y");
inline constexpr std::string_view kNoStackNumber = Mark("found {0}; expected a stack number");
inline constexpr std::string_view kNoScore = Mark("found {0}; expected a score");

// A PartialTranscript is as much of a transcript as can be read, for a checker that must find the
// first wrong round even when the text breaks off after it.
struct PartialTranscript {
  std::optional<std::int64_t> count;  // The first line claims this many rounds.
  Place count_place;
  Transcript rounds;               // These come before the fault. Their stacks need not exist.
  std::optional<ReadError> fault;  // A count that differs from the rounds is not reported here.
};

PartialTranscript ReadPartialTranscript(std::streambuf& source, std::string_view name);

// Skips a board's output, which may follow the board under a label. Returns false if the text
// starts otherwise, and throws ReadError if that output is no transcript.
bool SkipLabelledOutput(Scanner& scanner);

// Reads a move such as "B 2" or "b2". Throws ReadError.
Move ParseMove(std::string_view text, std::string_view name);

}  // namespace saintly::text
