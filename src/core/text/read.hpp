#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <streambuf>
#include <string_view>

#include "saintly/text.hpp"
#include "text/scanner.hpp"

// The labels that people paste with their data, such as "Sample Input 1" and "输出：".
namespace saintly::text {

// Skips any label, and returns the number after it, however faulty that is. Otherwise it fails:
// with `buried` if the label seems to hold the data, or else with `missing`.
Word FirstNumber(Scanner& scanner, std::string_view missing, std::string_view buried);

// Whether `word` can start a label such as "Sample Output" or "### 输出", and so is not coins with
// a slip of the finger in them.
bool MayBeginOutputLabel(const Word& word);

// FirstNumber() for a label that calls what follows the output. Nothing if there is no such label.
std::optional<Word> FirstNumberOfOutput(Scanner& scanner);

// Hears of text that is read as part of the board, but may not be meant so.
using OnWarning = std::function<void(const Sentence& warning)>;

Board ReadEitherForm(std::streambuf& source, std::string_view name, const OnWarning& warn = {});

// A judge's strict reader meets these faults too. {0} is what was found.
inline constexpr std::string_view kNoCount = Mark("found {0}; expected the number of rounds");
inline constexpr std::string_view kNoType =
    Mark("found {0}; expected a type: A, B, C, D, E, F, X or Y");
inline constexpr std::string_view kNoStackNumber = Mark("found {0}; expected a stack number");
inline constexpr std::string_view kNoScore = Mark("found {0}; expected a score");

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
