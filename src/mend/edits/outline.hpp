#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mend/language.hpp"

namespace saintly::mend {

// A span is tokens that stand together, by their numbers. An empty span is the place before a
// token.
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

// A block is the statements of a file, a class, a function, a loop or a branch.
struct CodeBlock {
  Span head;    // This is such as `if (a < b)` or `def f():`.
  Span inside;  // This leaves out the braces.
  std::vector<Span> statements{};
  bool open = true;  // If true, it is in braces or indented, and can take more statements.
  bool runs = true;  // If false, it can hold only declarations.
  int depth = 0;
};

// An outline is a source as tokens, brackets and statements. It knows no types, and expands no
// macros. If its brackets do not pair off, as #ifdef can cause, it has no tokens.
class Outline {
 public:
  Outline(std::string code, SourceLanguage written_in);

  int Size() const { return static_cast<int>(tokens.size()); }
  bool IsPython() const { return language.source == SourceLanguage::kPython; }
  bool IsJava() const { return language.source == SourceLanguage::kJava; }
  // Returns a token as it is written, or nothing past either end.
  std::string_view Word(int at) const;
  std::string_view Text(Span span) const;
  bool Is(int at, std::string_view words) const { return IsAmong(Word(at), words); }
  bool IsName(int at) const;  // A keyword is no name.

  // Returns the next token, or the one after the bracket that this one opens.
  int Skip(int at) const { return at < Size() ? closer_[at] + 1 : at + 1; }
  // Returns the first of `words` in `span` outside brackets, or the span's end.
  int Find(Span span, std::string_view words) const;
  std::vector<Span> Split(Span span, std::string_view separators) const;
  // Returns what stands before a token on its line, if that is all blank.
  std::optional<std::string_view> Indent(int at) const;
  // Returns whether the statement brings in a name, or is a label or a directive.
  bool Declares(Span statement) const;
  // Returns the innermost statement around a token.
  Span StatementAt(int at) const;
  // Returns the part of the token's statement that lies on the same line as the token.
  Span LineAt(int at) const;

  std::string text;
  const EditLanguage& language;
  std::vector<Token> tokens;
  std::vector<CodeBlock> blocks;  // An outer block comes before those in it.

 private:
  bool PairBrackets();
  int TemplateEnd(int open) const;
  int LineEnd(int at) const;
  int ReadBlock(CodeBlock block);
  int ReadBody(Span head, const CodeBlock& outer, bool runs);
  int ReadBraced(int at, const CodeBlock& outer);
  int ReadPlain(int at, const CodeBlock& outer);
  int ReadIndented(int at, const CodeBlock& outer);

  std::vector<int> closer_;  // Each token has here the bracket that closes it, or else itself.
};

// A splice puts new text in place of some tokens. Its bytes may take in the blanks and the comment
// beside them.
struct Splice {
  Span tokens;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

// A clause is a new condition in an edit's only splice. The rest of the splice is its frame.
struct Clause {
  int frame = 0;          // Edits with the same number here differ only in their clause.
  std::size_t begin = 0;  // These give its bytes in the splice's text.
  std::size_t size = 0;
  bool acts_if = false;  // The program does as before wherever the clause has the other value.
};

struct Edit {
  double cost = 0;              // This is how unlikely the edit is to be right, roughly in bits.
  std::vector<Splice> splices;  // They are in order, and do not overlap.
  std::optional<Clause> clause{};
};

// Returns the source's text, or only that of some tokens, with the splices made.
std::string Apply(const Outline& source, const std::vector<Splice>& splices,
                  std::optional<Span> part = {});

// Returns the splices that take back an edit. They know only their bytes.
std::vector<Splice> Undoing(const Outline& source, const Edit& edit);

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
