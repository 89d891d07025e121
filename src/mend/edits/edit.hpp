#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "mend/edits/outline.hpp"

namespace saintly::mend {

// A splice puts new text in place of some tokens. Its bytes may take in the blanks and the comment
// beside them.
struct Splice {
  Span tokens;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

struct Edit {
  double cost = 0;              // This is how unlikely the edit is to be right, roughly in bits.
  std::vector<Splice> splices;  // They are in order, and do not overlap.
};

// Returns the source's text, or only that of some tokens, with the splices made.
std::string Apply(const Outline& source, const std::vector<Splice>& splices,
                  std::optional<Span> part = {});

Splice Replace(const Outline& source, Span span, std::string words);

// These two keep to the source's indents and line ends.
Splice Erase(const Outline& source, Span statement);
// Inserts before the block's statement number `index`, or after its last.
Splice Insert(const Outline& source, const CodeBlock& block, std::size_t index,
              std::string statements);

// Returns the text of some statements, without the indent of the first on any of their lines.
std::string Unindented(const Outline& source, Span statements);
// Indents such a text, so that it can stand where a token does.
std::string IndentLike(const Outline& source, int at, std::string statements);

}  // namespace saintly::mend
