#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "mend/edits/outline.hpp"

namespace saintly::stress {

// New text in place of some tokens. Its bytes may take in the blanks and the comment beside them.
struct Splice {
  Span tokens;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

struct Edit {
  double cost = 0;              // How unlikely it is to be the mend, in bits or so.
  std::vector<Splice> splices;  // In order, and apart.
};

// The source's text, or only that of some tokens, with the splices made.
std::string Apply(const Outline& source, const std::vector<Splice>& splices,
                  std::optional<Span> part = {});

Splice Replace(const Outline& source, Span span, std::string words);

// These two keep to the source's indents and line ends.
Splice Erase(const Outline& source, Span statement);
// Before the block's statement number `index`, or after its last.
Splice Insert(const Outline& source, const CodeBlock& block, std::size_t index,
              std::string statements);

// The text of some statements, without the indent of the first on any of their lines.
std::string Lift(const Outline& source, Span statements);
// The reverse, for text that is to stand where a token does.
std::string IndentLike(const Outline& source, int at, std::string statements);

}  // namespace saintly::stress
