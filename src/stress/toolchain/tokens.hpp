#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "stress/toolchain/source.hpp"

namespace saintly::stress {

// A name, a number, a single mark, or what a string holds.
struct Token {
  bool Is(std::string_view word) const { return !is_string && text == word; }
  bool IsName() const;

  std::string text;
  int line = 0;
  bool is_string = false;
};

// Enough of each language for a glance at a source. Comments and characters are left out, and
// strings that stand side by side are joined.
std::vector<Token> Tokenise(std::string_view code, Dialect dialect);

}  // namespace saintly::stress
