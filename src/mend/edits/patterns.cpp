#include "mend/edits/proposals.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "mend/language.hpp"
#include "words/layout.hpp"

namespace saintly::mend {
namespace {

std::vector<std::string> Columns(const std::string& line) {
  std::vector<std::string> columns;
  for (std::size_t at = 0; at < line.size(); at += columns.back().size() + 2) {
    columns.push_back(line.substr(at, line.find("  ", at) - at));
  }
  return columns;
}

bool EndsOperand(const Outline& source, int at) {
  return source.IsName(at) || source.Is(at, ") ] this") || (at >= 0 && source.tokens[at].is_string);
}

std::vector<int> NumberEnds(const Outline& source, const Names& names, int at) {
  if (!names.IsUse(at) || source.Is(at - 1, ". -> ::")) return {};
  const int end = OperandEnds(source, at).back();
  const bool is_read = source.Is(at - 1, "[ ( , : = += -= < <= > >= == != return") ||
                       source.Is(end, "] < <= > >= == !=");
  const bool is_whole = end == at + 1 && names.IsCompound(source.Word(at));
  return is_read && !is_whole && !source.Is(end, "= += -= ++ --") ? std::vector{end}
                                                                  : std::vector<int>();
}

std::vector<int> TermEnds(const Outline& source, int at) {
  if (!source.Is(at - 1, "( , = && || and or if elif else while return")) return {};
  int end = at;
  while (end < source.Size() && !source.Is(end, ") ] { } , ; : ? && || and or if else for") &&
         (end == at || !source.IsPython() || !source.Indent(end))) {
    end = source.Skip(end);
  }
  return end > at ? std::vector{end} : std::vector<int>();
}

std::vector<int> HoleEnds(char hole, const Outline& source, const Names& names, int at) {
  if (hole == 'N') return NumberEnds(source, names, at);
  if (hole == 'V') {
    const bool fits = names.IsUse(at) && names.IsCompound(source.Word(at), "[.:") &&
                      !source.Is(at - 1, ". -> ::");
    return fits ? std::vector{OperandEnds(source, at).back()} : std::vector<int>();
  }
  if (hole != 'T') return hole >= 'P' ? TermEnds(source, at) : OperandEnds(source, at);
  const bool is_type = source.tokens[at].IsName() && !names.IsUse(at) &&
                       source.Declares({at, at + 1}) && !source.Is(at, "const static void");
  if (!is_type) return {};
  return {source.Is(at + 1, "<") ? source.Skip(at + 1) : at + 1};
}

}  // namespace

SlipTable::SlipTable(const EditLanguage& language) {
  bool applies = false;
  for (const std::string& line : words::SplitLines(Contents(MendFiles(), "edits/slips.txt"))) {
    if (line.starts_with('[')) {
      applies = IsAmong(language.heading, line.substr(1, line.size() - 2));
    }
    std::vector<std::string> columns = Columns(line);
    if (!applies || columns.size() < 2) continue;
    if (columns[0] == "missing") {
      missing.insert(missing.end(), columns.begin() + 1, columns.end());
      continue;
    }
    const std::size_t last = std::erase(columns, "=>") > 0 ? 1 : columns.size() - 1;
    for (std::size_t from = 1; from <= last; ++from) {
      for (std::size_t to = 1; to < columns.size(); ++to) {
        if (to == from) continue;
        slips.push_back(
            {std::stod(columns[0]), Tokenise(columns[from], language.source), columns[to]});
      }
    }
  }
}

std::vector<Match> Matches(const std::vector<Token>& pattern, const Outline& source,
                           const Names& names, int at) {
  if (pattern[0].text[0] != '$' && pattern[0].text != source.Word(at)) return {};
  std::vector<Match> matches = {{at}};
  for (const Token& part : pattern) {
    std::vector<Match> longer;
    for (const Match& match : matches) {
      if (source.Word(match.end) == part.text) longer.push_back({match.end + 1, match.holes});
      if (part.text[0] != '$' || match.end >= source.Size()) continue;
      for (const int end : HoleEnds(part.text[1], source, names, match.end)) {
        // An operand that ends the pattern is taken whole.
        if (&part == &pattern.back() && part.text[1] < 'N' && source.Is(end, ". -> :: ( ["))
          continue;
        longer.push_back({end, match.holes});
        longer.back().holes[part.text[1]] = source.Text({match.end, end});
      }
    }
    matches = std::move(longer);
  }
  return matches;
}

std::vector<int> OperandEnds(const Outline& source, int at) {
  const bool is_literal =
      source.tokens[at].is_string || std::isdigit(source.Word(at)[0] & 0x7F) != 0;
  const bool opens = source.Is(at, "( [") && !EndsOperand(source, at - 1);
  if (!source.IsName(at) && !source.Is(at, "this") && !is_literal && !opens) return {};
  if (source.Is(at - 1, ". -> ::") || (opens && source.Is(at - 1, "if for while"))) return {};
  std::vector<int> ends = {source.Skip(at)};
  for (int end = ends[0]; source.Is(end, ". -> :: ( [") && !source.Indent(end); end = ends.back()) {
    ends.push_back(source.Is(end, "( [") ? source.Skip(end) : std::min(end + 2, source.Size()));
  }
  return ends;
}

std::string With(const Outline& source, Span span, int at, std::string_view text) {
  std::vector<Splice> splices;
  for (int token = span.begin; token < span.end; ++token) {
    if (source.Word(token) != source.Word(at)) continue;
    splices.push_back(Replace(source, {token, token + 1}, std::string(text)));
  }
  return Apply(source, splices, span);
}

std::string Fill(std::string pattern, const Match& match) {
  for (std::size_t at = 0; (at = pattern.find('$', at)) != std::string::npos;) {
    const std::string_view text = match.holes.at(pattern[at + 1]);
    pattern.replace(at, 2, text);
    at += text.size();
  }
  return pattern;
}

}  // namespace saintly::mend
