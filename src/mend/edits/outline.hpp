#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/source.hpp"

namespace saintly::stress {

// Tokens that stand together, by their numbers. An empty span is the place before a token.
struct Span {
  int Size() const { return end - begin; }
  bool Holds(Span inner) const {
    return inner.Size() == 0 ? begin < inner.begin && inner.end < end
                             : begin <= inner.begin && inner.end <= end;
  }
  auto operator<=>(const Span&) const = default;

  int begin = 0;
  int end = 0;
};

// The statements of a file, a class, a function, a loop or a branch.
struct CodeBlock {
  Span head;    // Such as `if (a < b)` or `def f():`.
  Span inside;  // Without the braces.
  std::vector<Span> statements{};
  bool open = true;  // In braces or indented, so that it can take another statement.
  bool runs = true;  // False if it can hold only declarations.
  int depth = 0;
};

// Whether `word` is one of `words`, which have spaces between them.
bool IsAmong(std::string_view word, std::string_view words);

// A source as tokens, brackets and statements. It knows no types, and expands no macros. If its
// brackets do not pair off, as #ifdef can cause, it has no tokens.
class Outline {
 public:
  Outline(std::string code, Dialect written_in);

  int Size() const { return static_cast<int>(tokens.size()); }
  bool IsPython() const { return dialect == Dialect::kPython; }
  // A token as it is written. Past either end, it is empty.
  std::string_view Word(int at) const;
  std::string_view Text(Span span) const;
  bool Is(int at, std::string_view words) const { return IsAmong(Word(at), words); }
  bool IsName(int at) const;  // But no keyword.

  // The next token, or the one after the bracket that this one opens.
  int Skip(int at) const { return at < Size() ? closer_[at] + 1 : at + 1; }
  // The first of `words` in `span` outside brackets, or the span's end.
  int Find(Span span, std::string_view words) const;
  std::vector<Span> Split(Span span, std::string_view separators) const;
  // What stands before a token on its line, if that is all blank.
  std::optional<std::string_view> Indent(int at) const;
  // Whether it brings in a name, or is a label or a directive.
  bool Declares(Span statement) const;
  // The innermost statement around a token.
  Span StatementAt(int at) const;
  // The part of that which is on the token's line.
  Span LineAt(int at) const;

  std::string text;
  Dialect dialect;
  std::vector<Token> tokens;
  std::vector<CodeBlock> blocks;  // The outer ones first.

 private:
  bool PairBrackets();
  int TemplateEnd(int open) const;
  int LineEnd(int at) const;
  int ReadBlock(CodeBlock block);
  int ReadBody(Span head, const CodeBlock& outer, bool runs);
  int ReadBraced(int at, const CodeBlock& outer);
  int ReadPlain(int at, const CodeBlock& outer);
  int ReadIndented(int at, const CodeBlock& outer);

  std::vector<int> closer_;  // For each token, the bracket that closes it, or itself.
};

}  // namespace saintly::stress
