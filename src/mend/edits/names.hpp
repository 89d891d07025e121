#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "mend/edits/outline.hpp"

namespace saintly::mend {

// This class knows a source's variables and functions, but only by how they are used. The compiler
// has the last word, so a mistake here costs no more than an edit.
class Names {
 public:
  explicit Names(const Outline& source);

  // Returns whether the token is a name in code that runs, and is not being declared.
  bool IsUse(int at) const { return uses_[at]; }
  // Returns whether a variable or a function is ever followed by a subscript (`[`), a field (`.`),
  // a method (`:`) or arguments (`(`), if that is among `marks`.
  bool IsCompound(std::string_view name, std::string_view marks = "[.:(") const;
  // These three say which names are known just before the token `at`.
  bool IsKnown(std::string_view name, int at) const;
  bool AreKnown(Span span, int at) const;
  std::vector<std::string_view> VariablesAt(int at) const;
  // Returns the other names that are used like the one at `like`, and are known at `at`.
  std::vector<std::string_view> UsedLike(int like, int at) const;
  // Returns how many lines lie between a token and the nearest mention of `name`.
  int Distance(std::string_view name, int at) const;

 private:
  struct Name {
    std::vector<Span> scopes;      // A member has none.
    std::set<std::string> shapes;  // A shape is what follows the name, from its first mark on.
    std::vector<int> lines;
    std::size_t depth = 0;  // It has at most so many subscripts, with one more for a member.
  };

  bool IsMember(int at) const { return source_.Is(at - 1, ". ->"); }
  std::string ShapeAt(int at) const;
  Span ScopeFrom(int at) const;

  const Outline& source_;
  std::map<std::string_view, Name> names_;
  std::map<std::string_view, std::set<std::string>> member_shapes_;
  std::vector<bool> uses_;
};

}  // namespace saintly::mend
