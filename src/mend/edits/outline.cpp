#include "mend/edits/outline.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace saintly::mend {
namespace {

constexpr std::string_view kTypeWords =
    "auto bool boolean char class const constexpr double enum final float inline int long "
    "namespace private public register short signed static struct template typedef unsigned using "
    "void";
constexpr std::string_view kOtherKeywords =
    "False None True and as assert break case catch continue def default del delete do elif else "
    "except false for from global goto if import in is lambda new nonlocal not null nullptr "
    "operator or pass raise return sizeof switch this throw true try while with yield";

}  // namespace

Outline::Outline(std::string code, SourceLanguage written_in)
    : text(std::move(code)),
      language(*EditLanguageOf(written_in)),
      tokens(Tokenise(text, written_in)) {
  if (!PairBrackets()) tokens.clear();
  ReadBlock({.head = {}, .inside = {0, Size()}, .runs = IsPython()});
}

std::string_view Outline::Word(int at) const { return Text({at, at + 1}); }

std::string_view Outline::Text(Span span) const {
  if (span.Size() <= 0 || span.begin < 0 || span.end > Size()) return {};
  const std::size_t begin = tokens[span.begin].begin;
  return std::string_view(text).substr(begin, tokens[span.end - 1].end - begin);
}

bool Outline::IsName(int at) const {
  return !Word(at).empty() && tokens[at].IsName() && !Is(at, kOtherKeywords) && !Is(at, kTypeWords);
}

int Outline::Find(Span span, std::string_view words) const {
  while (span.begin < span.end && !Is(span.begin, words)) span.begin = Skip(span.begin);
  return std::min(span.begin, span.end);
}

std::vector<Span> Outline::Split(Span span, std::string_view separators) const {
  std::vector<Span> items;
  for (; span.begin < span.end; span.begin = items.back().end + 1) {
    items.push_back({span.begin, Find(span, separators)});
  }
  return items;
}

std::optional<std::string_view> Outline::Indent(int at) const {
  const std::string_view before = std::string_view(text).substr(0, tokens[at].begin);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return line.find_first_not_of(" \t") == std::string_view::npos ? std::optional(line)
                                                                 : std::nullopt;
}

bool Outline::Declares(Span statement) const {
  int at = statement.begin;
  if (IsPython()) return Is(at, "def class import from @ global nonlocal");
  if (Is(at, kTypeWords) || Is(at, "# case default")) return true;
  if (!IsName(at)) return false;
  for (++at; Is(at, ":: .") || (Is(at, "<") && closer_[at] > at) || Text({at, at + 2}) == "[]";) {
    at = Is(at, ":: .") ? at + 2 : Skip(at);
  }
  while (Is(at, "* & const")) ++at;
  return IsName(at) || Is(at, ":");
}

Span Outline::StatementAt(int at) const {
  Span found{at, at + 1};
  for (const CodeBlock& block : blocks) {
    for (const Span statement : block.statements) {
      if (statement.Holds({at, at + 1})) found = statement;
    }
  }
  return found;
}

Span Outline::LineAt(int at) const {
  Span line = StatementAt(at);
  while (tokens[line.begin].line < tokens[at].line) ++line.begin;
  while (tokens[line.end - 1].line > tokens[at].line) --line.end;
  return line;
}

bool Outline::PairBrackets() {
  closer_.resize(tokens.size());
  std::iota(closer_.begin(), closer_.end(), 0);
  std::vector<int> open;
  for (int at = 0; at < Size(); ++at) {
    if (Is(at, "<") && !IsPython()) closer_[at] = TemplateEnd(at);
    if (Is(at, "( [ {")) open.push_back(at);
    if (!Is(at, ") ] }")) continue;
    if (open.empty() || !IsAmong(tokens[open.back()].text + tokens[at].text, "() [] {}"))
      return false;
    closer_[open.back()] = at;
    open.pop_back();
  }
  return open.empty();
}

// Returns the `>` that ends a list of types, or `open` itself if that is a comparison.
int Outline::TemplateEnd(int open) const {
  int angles = 0;
  int brackets = 0;
  for (int at = open; at < Size() && brackets >= 0; ++at) {
    if (Is(at, "; { } = && || ? : << == != <= >=")) break;
    brackets += static_cast<int>(Is(at, "( [")) - static_cast<int>(Is(at, ") ]"));
    angles += static_cast<int>(Is(at, "<") ? 1 : -std::ranges::count(Word(at), '>'));
    if (Is(at, "->") || angles < 0) break;
    if (angles == 0) return brackets == 0 ? at : open;
  }
  return open;
}

// Lines go on after a backslash, and inside brackets.
int Outline::LineEnd(int at) const {
  do at = Skip(at);
  while (at < Size() && (!Indent(at) || Is(at - 1, "\\")));
  return at;
}

// This function and the ones below it return the end of what they read.
int Outline::ReadBlock(CodeBlock block) {
  const std::size_t number = blocks.size();
  blocks.emplace_back();
  for (int at = block.inside.begin; at < block.inside.end; at = block.statements.back().end) {
    const int end = IsPython() ? ReadIndented(at, block) : ReadBraced(at, block);
    block.statements.push_back({at, std::clamp(end, at + 1, block.inside.end)});
    if (!block.open && !IsPython()) block.inside.end = block.statements.back().end;
  }
  blocks[number] = block;
  return block.inside.end;
}

int Outline::ReadBody(Span head, const CodeBlock& outer, bool runs) {
  const bool open = Is(head.end, "{");
  const Span inside =
      open ? Span{head.end + 1, closer_[head.end]} : Span{head.end, outer.inside.end};
  return ReadBlock({head, inside, {}, open, runs, outer.depth + 1}) + (open ? 1 : 0);
}

int Outline::ReadBraced(int at, const CodeBlock& outer) {
  if (Is(at, "#")) return LineEnd(at);
  if (Is(at, "case") || Is(at + 1, ":")) return Find({at, outer.inside.end}, ": ->") + 1;
  const int after = Skip(at + 1);
  // What looks like a call, but has a statement after it, is a macro for a loop.
  const bool is_macro = IsName(at) && after < Size() && (tokens[after].IsName() || Is(after, "{"));
  int head = at;
  if (Is(at + 1, "(") && (Is(at, "if for while switch catch try") || (outer.runs && is_macro))) {
    head = after;
  } else if (Is(at, "else do try finally")) {
    head = at + 1;
  } else if (!Is(at, "{")) {
    return ReadPlain(at, outer);
  }
  const int end = ReadBody({at, head}, outer, true);
  const bool goes_on = Is(at, "do") || Is(end, Is(at, "if") ? "else" : "catch finally");
  return goes_on && end < outer.inside.end ? ReadBraced(end, outer) : end;
}

// Reads up to a semicolon, or the end of a function or a class. Braces without a semicolon hold
// values.
int Outline::ReadPlain(int at, const CodeBlock& outer) {
  int next = at;
  for (; next < outer.inside.end && !Is(next, ";"); ++next) {
    if (!Is(next, "{")) continue;
    const Span head{at, next};
    const bool is_type = Find(head, "class struct namespace enum interface record") < next;
    const bool ends = !outer.runs && Find(head, "=") == next && !Is(Skip(next), ", { ) ]");
    if (Text({next, Skip(next)}).find(';') != std::string::npos) ReadBody(head, outer, !is_type);
    next = closer_[next];
    if (ends && !Is(next + 1, ";")) break;
  }
  return next + 1;
}

int Outline::ReadIndented(int at, const CodeBlock& outer) {
  const Span line{at, LineEnd(at)};
  if (!Is(at, "if elif else for while def class try except finally with")) {
    return std::min(Find(line, ";") + 1, line.end);
  }
  const auto width = [&](int token) { return Indent(token).value_or("").size(); };
  const Span head{at, std::min(Find(line, ":") + 1, line.end)};
  int end = line.end;
  while (end < outer.inside.end && width(end) > width(at)) end = LineEnd(end);
  ReadBlock({head, {head.end, end}, {}, head.end == line.end, true, outer.depth + 1});
  const bool goes_on = end < outer.inside.end && Is(end, "elif else except finally");
  return goes_on ? ReadIndented(end, outer) : end;
}

}  // namespace saintly::mend
