#pragma once

#include "text/scanner.hpp"

// The two forms of a board, each read from just after its header to the end of the text.
namespace saintly::text {

// The contest's form, whose header stands at `header`.
Board ReadRows(Scanner& scanner, Place header, int rows, int stacks);

// "1: ABC", "2:" and so on: each stack from the bottom up.
Board ReadStacks(Scanner& scanner, int stacks);

// Blames the character that starts at byte `index` of a word, after as many coins.
[[noreturn]] void FailOnNoCoin(const Scanner& scanner, const Word& word, int index);

}  // namespace saintly::text
