#include "mend/edits/names.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

namespace saintly::mend {
namespace {

// A type is known by what stands beside it, or by being spelt like `Board`.
bool IsType(const Outline& source, int at) {
  const std::string_view word = source.Word(at);
  if (word.size() > 2 && std::isupper(word[0] & 0x7F) != 0 && std::islower(word[2] & 0x7F) != 0)
    return true;
  return !source.IsPython() && !source.Is(at - 1, "define") &&
         (source.IsName(at + 1) || source.Is(at + 1, "::") || source.Is(at - 1, "new") ||
          (source.Is(at + 1, "<") && source.Skip(at + 1) > at + 2));
}

}  // namespace

Names::Names(const Outline& source) : source_(source), uses_(source.Size()) {
  for (const CodeBlock& block : source.blocks) {
    std::fill(uses_.begin() + block.inside.begin, uses_.begin() + block.inside.end, block.runs);
  }
  for (int at = 0; at < source.Size(); ++at) {
    const bool runs = uses_[at];
    uses_[at] = false;
    if (!source.IsName(at) || IsType(source, at)) continue;
    const std::string_view word = source.Word(at);
    const bool is_new = !IsMember(at) && !IsKnown(word, at);
    const bool has_type = at > 0 && source.tokens[at - 1].IsName() && !source.IsPython() &&
                          !source.Is(at - 1, "return else do");
    uses_[at] = runs && !is_new && !has_type;
    Name& name = names_[word];
    if (is_new) name.scopes.push_back(ScopeFrom(at));
    if (uses_[at]) (IsMember(at) ? member_shapes_[word] : name.shapes).insert(ShapeAt(at));
    // A local name that is never used is very likely the one that was meant.
    if (is_new && runs && !source.Is(at + 1, "( [ .") && !source.Is(at - 1, "import from"))
      name.shapes.insert("");
    if (const std::string shape = ShapeAt(at); shape.starts_with('[')) {
      name.depth = std::max(name.depth, shape.size());
    }
    name.lines.push_back(source.tokens[at].line);
  }
}

bool Names::IsCompound(std::string_view name, std::string_view marks) const {
  const auto begins_so = [&](const std::string& shape) { return shape.find_first_of(marks) == 0; };
  return names_.contains(name) && std::ranges::any_of(names_.at(name).shapes, begins_so);
}

bool Names::IsKnown(std::string_view name, int at) const {
  const auto reaches = [&](Span scope) { return scope.begin < at && at <= scope.end; };
  return names_.contains(name) && std::ranges::any_of(names_.at(name).scopes, reaches);
}

bool Names::AreKnown(Span span, int at) const {
  const auto own = [&](Span scope) { return span.Holds({scope.begin, scope.begin + 1}); };
  for (int token = span.begin; token < span.end; ++token) {
    const std::string_view word = source_.Word(token);
    if (!uses_[token] || IsMember(token) || source_.Is(token + 1, "(")) continue;
    if (!IsKnown(word, at) && std::ranges::none_of(names_.at(word).scopes, own)) return false;
  }
  return true;
}

std::vector<std::string_view> Names::VariablesAt(int at) const {
  std::vector<std::string_view> known;
  for (const auto& [word, name] : names_) {
    if (IsKnown(word, at) && !name.shapes.empty() && !IsCompound(word, "(")) known.push_back(word);
  }
  return known;
}

std::vector<std::string_view> Names::UsedLike(int like, int at) const {
  const std::string shape = ShapeAt(like);
  const std::string_view own = source_.Word(like);
  std::vector<std::string_view> rivals;
  if (IsMember(like)) {
    for (const auto& [word, shapes] : member_shapes_) {
      if (shapes.contains(shape) && !shape.starts_with('(')) rivals.push_back(word);
    }
  } else if (shape.empty()) {
    rivals = VariablesAt(at);
    std::erase_if(rivals,
                  [&](std::string_view word) { return IsCompound(word) != IsCompound(own); });
  } else {
    for (const auto& [word, name] : names_) {
      const bool fits =
          shape[0] == '[' ? name.depth == names_.at(own).depth : name.shapes.contains(shape);
      if (fits && IsKnown(word, at)) rivals.push_back(word);
    }
  }
  std::erase(rivals, own);
  return rivals;
}

int Names::Distance(std::string_view name, int at) const {
  const int here = source_.tokens[std::min(at, source_.Size() - 1)].line;
  int least = source_.tokens.back().line;
  if (!names_.contains(name)) return least;
  for (const int line : names_.at(name).lines) least = std::min(least, std::abs(line - here));
  return least;
}

std::string Names::ShapeAt(int at) const {
  std::string shape;
  for (++at; source_.Is(at, "["); at = source_.Skip(at)) shape += '[';
  if (shape.empty() && source_.Is(at, ". ->")) {
    return (source_.Is(at + 2, "(") ? ":" : ".") +
           std::string(source_.Word(at)).append(source_.Word(at + 1));
  }
  if (source_.Is(at, ". ->")) return shape + '.';
  if (!shape.empty() || !source_.Is(at, "(")) return shape;
  return '(' + std::to_string(source_.Split({at + 1, source_.Skip(at) - 1}, ",").size());
}

// A name lasts to the end of the block that it is in, or in the head of. In Python, only a function
// or a class counts.
Span Names::ScopeFrom(int at) const {
  const Span statement = source_.StatementAt(at);
  if (source_.Is(statement.begin, "#") && !source_.Is(at - 1, "define"))
    return {at, statement.end - 1};
  int end = source_.Size();
  for (const CodeBlock& block : source_.blocks) {
    const bool counts = !source_.IsPython() || source_.Is(block.head.begin, "def class");
    const int from = std::min(source_.Find(block.head, "("), block.inside.begin - 1);
    if (counts && from < at && at < block.inside.end) end = block.inside.end - (block.open ? 0 : 1);
  }
  return {at, end};
}

}  // namespace saintly::mend
