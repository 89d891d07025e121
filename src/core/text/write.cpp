#include <array>
#include <charconv>
#include <stdexcept>
#include <string>

#include "saintly/text.hpp"

namespace saintly {
namespace {

void Append(std::string& text, long long number) {
  std::array<char, 24> digits{};
  char* const begin = digits.data();
  text.append(begin, std::to_chars(begin, begin + digits.size(), number).ptr - begin);
}

void Append(std::string& text, Move move) {
  text += Letter(move.type);
  text += ' ';
  Append(text, move.stack + 1LL);
}

void Append(std::string& text, const Round& round) {
  Append(text, round.move);
  text += ' ';
  Append(text, round.score);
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
  for (const Round& round : transcript) {
    Append(text, round);
    text += '\n';
  }
  return text;
}

std::string ToText(Move move) {
  std::string text;
  Append(text, move);
  return text;
}

std::string ToText(const Round& round) {
  std::string text;
  Append(text, round);
  return text;
}

}  // namespace saintly
