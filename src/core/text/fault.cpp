#include <array>

#include "text/characters.hpp"
#include "text/scanner.hpp"

namespace saintly {

InputError::InputError(std::string_view name, int line, int column, std::string_view problem)
    : std::runtime_error(text::Escape(name) + ':' + std::to_string(line) + ':' +
                         std::to_string(column) + ": " + std::string(problem)),
      line_(line),
      column_(column) {}

namespace text {
namespace {

Sentence Rows(std::int64_t count) { return Sentence::Counted("{0} row", "{0} rows", count); }

Sentence Letters(std::int64_t count) {
  return Sentence::Counted("{0} letter", "{0} letters", count);
}

Sentence Shape(int rows, int stacks) {
  return Sentence::Counted("{0} row of {1}", "{0} rows of {1}", rows, Letters(stacks));
}

Sentence WhatWasFound(const Fault& fault) {
  constexpr std::array<std::string_view, 5> kFound = {"{0}", Mark("{0}, which is too large"),
                                                      Mark("the end of the line"), Mark("the end"),
                                                      Mark("no text")};
  return Sentence(kFound[static_cast<int>(fault.found)], Quote(fault.word));
}

Sentence Describe(const Fault& fault) {
  using enum Fault::Kind;
  const Sentence found = WhatWasFound(fault);
  const Sentence letters = Letters(fault.count);
  const Sentence shape = Shape(fault.rows, fault.stacks);
  switch (fault.kind) {
    case kUnreadable:
      return Sentence("the stream cannot be read");
    case kTooLong:
      return Sentence("found more than {0} MB of text; expected the end of the input", fault.count);
    case kBinary:
      return Sentence("found the byte {0}, as in a binary file; expected text", Escape(fault.word));
    case kLongWord:
      return Sentence("found a word of more than {0} bytes; expected a blank or a line end",
                      fault.count);
    case kNoHeader:
      return Sentence("found {0}; expected the header 'n m' (rows, then stacks)", found);
    case kBuriedHeader:
      return Sentence(
          "found {0}; expected the header 'n m' (rows, then stacks) at the start of the line",
          found);
    case kBadRows:
      return Sentence("found {0}; expected the number of rows, a whole number from 1 up", found);
    case kHugeRows:
      return Sentence(
          "found {0}; expected the number of rows of a board with at most {1} coins and {2} stacks",
          found, kMaxCoins, kMaxStacks);
    case kNoStacks:
      return Sentence("found the end of the line; expected the number of stacks after the rows");
    case kBadStacks:
      return Sentence("found {0}; expected the number of stacks, a whole number from 1 up", found);
    case kHugeStacks:
      return Sentence(
          "found {0}; expected the number of stacks of a board with at most {1} coins and {2} "
          "stacks",
          found, kMaxCoins, kMaxStacks);
    case kTooWide:
      return fault.rows > 0 && fault.rows <= kMaxStacks
                 ? Sentence(
                       "found {0} stacks; expected at most {1} (are n and m swapped? rows come "
                       "first)",
                       fault.stacks, kMaxStacks)
                 : Sentence("found {0} stacks; expected at most {1}", fault.stacks, kMaxStacks);
    case kTooManyCoins:
      return Sentence("found a board of {0} coins; expected at most {1}", fault.count, kMaxCoins);
    case kSwapped:
      return Sentence(
          "found {0}; expected {1}: n and m are swapped, and the header should be '{2} {3}'",
          Shape(fault.stacks, fault.rows), shape, fault.stacks, fault.rows);
    case kNoCoin:
      return Sentence("found {0}; expected a coin: A, B, C, D, E, F, X or Y", found);
    case kRowLength:
      return Sentence("found {0} in row {1}; expected {2}", letters, fault.row, fault.stacks);
    case kWordIsNoRow:
      return Sentence("found a word of {0}; expected a row of {1}", letters, fault.stacks);
    case kWordIsNoLetter:
      return Sentence("found a word of {0}; expected single letters, as before it", letters);
    case kTooFewRows:
      return Sentence("found the end after {0}; expected {1}", Rows(fault.count), shape);
    case kTooFewLetters:
      return Sentence("found the end after {0}; expected {1}", letters, shape);
    case kTooManyLetters:
      return Sentence("found {0}; expected {1}", letters, shape);
    case kExtraRow:
      return Sentence("found an extra row; expected the end after {0}", shape);
    case kExtraText:
      return Sentence("found {0}; expected the end after {1}", found, shape);
    case kNoStackLabel:
      return Sentence("found {0}; expected '{1}:' and the coins of that stack", found, fault.row);
    case kExtraStack:
      return Sentence("found {0}; expected the end after stack {1}", found, fault.stacks);
    case kDetachedCoins:
      return Sentence(
          "warning: these letters follow a blank line, and are read as more coins of stack {0}",
          fault.stacks);
    case kNoCount:
      return Sentence("found {0}; expected the number of rounds", found);
    case kBuriedCount:
      return Sentence("found {0}; expected the number of rounds at the start of the line", found);
    case kWrongCount:
      return Sentence("found the count {0}; expected {1}, the number of rounds that follow",
                      fault.count, fault.rows);
    case kNoType:
      return Sentence("found {0}; expected a type: A, B, C, D, E, F, X or Y", found);
    case kNoStackNumber:
      return Sentence("found {0}; expected a stack number", found);
    case kNoScore:
      return Sentence("found {0}; expected a score", found);
    case kTooManyRounds:
      return Sentence("found more rounds than any board has coins; expected the end");
    case kNoMove:
      return Sentence("found no text; expected a move such as 'B 2'");
    case kMoreThanMove:
      break;
  }
  return Sentence("found {0}; expected only a type and a stack, such as 'B 2'", found);
}

}  // namespace

ReadError ErrorFor(const Fault& fault, std::string_view name) {
  constexpr std::string_view kAsEditorsReadIt = "{0}:{1}:{2}: {3}";
  const auto [line, column] = fault.place;
  const Sentence problem = Describe(fault);
  return {InputError(name, line, column, problem.InEnglish()),
          Sentence(kAsEditorsReadIt, Escape(name), line, column, problem)};
}

}  // namespace text
}  // namespace saintly
