#include "saintly/generate.hpp"

#include <stdexcept>

#include "generate/kinds.hpp"
#include "text/escape.hpp"
#include "text/sentence.hpp"

namespace saintly {

std::vector<std::string_view> BoardKinds() {
  std::vector<std::string_view> names;
  for (const generate::Kind& kind : generate::AllKinds()) names.push_back(kind.name);
  return names;
}

Board GenerateBoard(std::string_view kind, int rows, int stacks, std::uint64_t seed) {
  if (const generate::Kind* const found = generate::FindKind(kind)) {
    return generate::Generate(*found, {rows, stacks}, seed);
  }
  throw text::Worded<std::invalid_argument>(
      Sentence("no kind of board is called {0}", text::Quote(kind)));
}

}  // namespace saintly
