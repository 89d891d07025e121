#include <array>
#include <charconv>
#include <stdexcept>
#include <string>

#include "saintly/text.hpp"

namespace saintly {
namespace {

// A RoundLine has room for any round's line, whatever its numbers.
using RoundLine = std::array<char, 48>;

char* PutMove(RoundLine& line, Move move) {
  line[0] = Letter(move.type);
  line[1] = ' ';
  return std::to_chars(&line[2], &line[20], move.stack + 1LL).ptr;
}

char* PutRound(RoundLine& line, const Round& round) {
  char* const end = PutMove(line, round.move);
  *end = ' ';
  return std::to_chars(end + 1, &line.back(), round.score).ptr;
}

}  // namespace

std::string ToText(const Board& board) {
  const int rows = board.stacks.empty() ? 0 : board.Height(0);
  for (int stack = 0; stack < board.Width(); ++stack) {
    if (board.Height(stack) != rows) {
      throw std::invalid_argument("the input format cannot hold stacks of different heights");
    }
  }
  if (rows == 0) throw std::invalid_argument("the input format cannot hold an empty board");
  std::string text = std::to_string(rows) + ' ' + std::to_string(board.Width()) + '\n';
  for (int row = 0; row < rows; ++row) {
    for (const Stack& stack : board.stacks) text += Letter(stack[row]);
    text += '\n';
  }
  return text;
}

std::string ToStacksText(const Board& board) {
  constexpr int kLettersInLine = 80;
  std::string text = std::to_string(board.Width()) + (board.Width() == 1 ? " stack" : " stacks");
  for (int stack = 0; stack < board.Width(); ++stack) {
    text += '\n' + std::to_string(stack + 1) + ':';
    for (int row = 0; row < board.Height(stack); ++row) {
      if (row % kLettersInLine == 0) text += row == 0 ? " " : "\n   ";
      text += Letter(board.stacks[stack][row]);
    }
  }
  return text + '\n';
}

std::string ToText(const Transcript& transcript) {
  std::string text = std::to_string(transcript.size()) + '\n';
  text.reserve(transcript.size() * 8);
  RoundLine line{};
  for (const Round& round : transcript) {
    char* const end = PutRound(line, round);
    *end = '\n';
    text.append(line.data(), end + 1 - line.data());
  }
  return text;
}

std::string ToText(Move move) {
  RoundLine line{};
  return {line.data(), PutMove(line, move)};
}

std::string ToText(const Round& round) {
  RoundLine line{};
  return {line.data(), PutRound(line, round)};
}

}  // namespace saintly
