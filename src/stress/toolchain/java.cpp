#include "stress/toolchain/java.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "stress/toolchain/tokens.hpp"

namespace saintly::stress {
namespace {

// The tokens before a semicolon or a brace.
using Heading = std::span<const Token>;

bool Mentions(Heading heading, std::string_view word) {
  return std::ranges::any_of(heading, [&](const Token& token) { return token.Is(word); });
}

// Empty if it declares none.
std::string TypeDeclaredBy(Heading heading) {
  for (std::size_t i = 0; i + 1 < heading.size(); ++i) {
    const Token& word = heading[i];
    const bool declares =
        word.Is("class") || word.Is("interface") || word.Is("enum") || word.Is("record");
    if (declares && heading[i + 1].IsName() && !heading[i + 1].Is("instanceof")) {
      return heading[i + 1].text;
    }
  }
  return "";
}

// With a dot at its end.
std::string PackageDeclaredBy(Heading heading) {
  std::string package;
  for (const Token& part : heading.subspan(1)) package += part.text;
  return package + '.';
}

bool DeclaresMain(Heading heading) {
  return std::ranges::all_of(std::vector{"static", "void", "main", "String"},
                             [&](const char* word) { return Mentions(heading, word); });
}

}  // namespace

JavaNames ScanJava(std::string_view code) {
  JavaNames names;
  std::string package;
  std::vector<std::string> blocks;  // For each open brace, the class that it is in: "Outer$Inner".
  std::vector<std::string> mains;
  const std::vector<Token> tokens = Tokenise(code, Dialect::kJava);
  for (auto start = tokens.begin(), at = start; at != tokens.end(); ++at) {
    if (!at->Is(";") && !at->Is("{") && !at->Is("}")) continue;
    const Heading heading(start, at);
    start = at + 1;
    if (at->Is("}") && !blocks.empty()) blocks.pop_back();
    if (Mentions(heading, "package")) package = PackageDeclaredBy(heading);
    if (!at->Is("{")) continue;
    const std::string type = TypeDeclaredBy(heading);
    if (blocks.empty() && Mentions(heading, "public") && !type.empty()) names.file = type;
    if (!blocks.empty() && DeclaresMain(heading)) mains.push_back(blocks.back());
    blocks.push_back(blocks.empty() ? type : blocks.back() + (type.empty() ? "" : '$' + type));
  }
  const bool usual = mains.empty() || std::ranges::count(mains, names.file) > 0;
  names.main_class = package + (usual ? names.file : mains[0]);
  return names;
}

}  // namespace saintly::stress
