#include "mend/edits/edit.hpp"

#include <algorithm>
#include <utility>

#include "words/say.hpp"

namespace saintly::mend {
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
