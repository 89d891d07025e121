#pragma once

#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>

#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly {

/// An InputError is a fault in a board or a transcript. `what()` is "NAME:LINE:COLUMN: what was
/// found and expected".
class InputError : public std::runtime_error {
 public:
  InputError(std::string_view name, int line, int column, std::string_view problem);

  int Line() const { return line_; }
  int Column() const { return column_; }

 private:
  int line_;
  int column_;
};

// The readers take the forms of docs/input.md, as tolerantly as it describes. They throw
// InputError, which calls the input `name`.
Board ReadBoard(std::istream& in, std::string_view name = "board");
Board ParseBoard(std::string_view text, std::string_view name = "board");
Transcript ReadTranscript(std::istream& in, std::string_view name = "transcript");
Transcript ParseTranscript(std::string_view text, std::string_view name = "transcript");

/// Writes a board as the contest's input. That form can only hold stacks of one height, so any
/// other board is refused with std::invalid_argument.
std::string ToText(const Board& board);
/// Writes any board, stack by stack, in a form that the readers take but no contest program would.
std::string ToStacksText(const Board& board);
/// Writes a game as the contest's output.
std::string ToText(const Transcript& transcript);
/// Writes a move, such as "B 2".
std::string ToText(Move move);
/// Writes a move with its score, such as "B 2 7".
std::string ToText(const Round& round);

}  // namespace saintly
