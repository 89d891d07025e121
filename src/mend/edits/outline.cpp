#include <algorithm>
#include <numeric>
#include <utility>

#include "mend/edits/outline.hpp"
#include "words/say.hpp"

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

namespace {

std::string WithOtherIndent(std::string lines, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = lines.find('\n', at)) != std::string::npos;) {
    if (lines.compare(++at, from.size(), from) == 0) lines.replace(at, from.size(), to);
  }
  return lines;
}

// Returns where the statement's lines begin and end, if it has them to itself.
std::optional<std::pair<std::size_t, std::size_t>> OwnLines(const Outline& source, Span statement) {
  const auto indent = source.Indent(statement.begin);
  if (!indent || (statement.end < source.Size() && !source.Indent(statement.end))) return {};
  const std::size_t last = source.text.find('\n', source.tokens[statement.end - 1].end);
  return std::pair(source.tokens[statement.begin].begin - indent->size(),
                   std::min(last, source.text.size() - 1) + 1);
}

}  // namespace

std::string Apply(const Outline& source, const std::vector<Splice>& splices,
                  std::optional<Span> part) {
  std::size_t begin = part ? source.tokens[part->begin].begin : 0;
  const std::size_t end = part ? source.tokens[part->end - 1].end : source.text.size();
  std::string text;
  for (const Splice& splice : splices) {
    text += source.text.substr(begin, std::clamp(splice.begin, begin, end) - begin) + splice.text;
    begin = std::clamp(splice.end, begin, end);
  }
  return text + source.text.substr(begin, end - begin);
}

std::vector<Splice> Undoing(const Outline& source, const Edit& edit) {
  std::vector<Splice> undoing;
  std::size_t reached = 0;
  std::size_t written = 0;
  for (const Splice& splice : edit.splices) {
    const std::size_t begin = written + splice.begin - reached;
    reached = splice.end;
    written = begin + splice.text.size();
    undoing.push_back(
        {{}, begin, written, source.text.substr(splice.begin, reached - splice.begin)});
  }
  return undoing;
}

Splice Replace(const Outline& source, Span span, std::string words) {
  return {span, source.tokens[span.begin].begin, source.tokens[span.end - 1].end, std::move(words)};
}

Splice Erase(const Outline& source, Span statement) {
  if (const auto lines = OwnLines(source, statement)) {
    return {statement, lines->first, lines->second, ""};
  }
  Splice splice = Replace(source, statement, "");
  splice.end += source.text[splice.end] == ' ' ? 1 : 0;
  return splice;
}

Splice Insert(const Outline& source, const CodeBlock& block, std::size_t index,
              std::string statements) {
  const bool last = index == block.statements.size();
  const Span beside = block.statements[last ? index - 1 : index];
  const std::string between(source.language.between_statements);
  if (!block.open) {
    const std::string old(source.Text(beside));
    const std::string both = last ? old + between + statements : statements + between + old;
    return Replace(source, beside, source.IsPython() ? both : "{ " + both + " }");
  }
  const int at = last ? beside.end : beside.begin;
  const auto lines = OwnLines(source, beside);
  if (!lines) {
    const std::size_t byte = last ? source.tokens[at - 1].end : source.tokens[at].begin;
    return {{at, at}, byte, byte, last ? between + statements : statements + between};
  }
  const std::size_t byte = last ? lines->second : lines->first;
  const char* const line_end = source.text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
  return {{at, at},
          byte,
          byte,
          Format("{}{}{}{}", byte > 0 && source.text[byte - 1] != '\n' ? line_end : "",
                 source.Indent(beside.begin).value_or(""),
                 IndentLike(source, beside.begin, std::move(statements)), line_end)};
}

std::string Unindented(const Outline& source, Span statements) {
  return WithOtherIndent(std::string(source.Text(statements)),
                         source.Indent(statements.begin).value_or(""), "");
}

std::string IndentLike(const Outline& source, int at, std::string statements) {
  return WithOtherIndent(std::move(statements), "", source.Indent(at).value_or(""));
}

}  // namespace saintly::mend
