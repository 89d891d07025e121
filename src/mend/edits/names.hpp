#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "mend/edits/outline.hpp"

namespace saintly::stress {

// A source's variables and functions, known only by how they are used. The compiler has the last
// word, so a mistake here costs no more than an edit.
class Names {
 public:
  explicit Names(const Outline& source);

  // Whether the token is a name in code that runs, and is not being declared.
  bool IsUse(int at) const { return uses_[at]; }
  // Whether a variable or a function is ever followed by a subscript (`[`), a field (`.`), a
  // method (`:`) or arguments (`(`), if that is among `marks`.
  bool IsCompound(std::string_view name, std::string_view marks = "[.:(") const;
  // "At" a token means just before it.
  bool IsKnown(std::string_view name, int at) const;
  bool AreKnown(Span span, int at) const;
  std::vector<std::string_view> VariablesAt(int at) const;
  // The other names that are used like the one at `like`, and are known at `at`.
  std::vector<std::string_view> Rivals(int like, int at) const;
  // How many lines lie between a token and the nearest mention of `name`.
  int Distance(std::string_view name, int at) const;

 private:
  struct Name {
    std::vector<Span> scopes;      // None for a member.
    std::set<std::string> shapes;  // What follows it, beginning with such a mark.
    std::vector<int> lines;
    std::size_t depth = 0;  // The most subscripts that it has, with one more for a member.
  };

  bool IsMember(int at) const { return source_.Is(at - 1, ". ->"); }
  std::string ShapeAt(int at) const;
  Span ScopeFrom(int at) const;

  const Outline& source_;
  std::map<std::string_view, Name> names_;
  std::map<std::string_view, std::set<std::string>> member_shapes_;
  std::vector<bool> uses_;
};

}  // namespace saintly::stress
