#pragma once

#include <array>
#include <string>
#include <string_view>

#include "package/problem.hpp"

namespace saintly::package {

// These take only the Markdown that the statement uses: paragraphs, ## headings, flat lists,
// **bold**, `code`, *variables* and ≤. Nothing else is escaped.
std::string ToLatex(std::string_view markdown);
std::string ToHtml(std::string_view markdown);

// The following functions write the problem's statement. Each language has one source, from which
// all its forms are made.

inline constexpr std::string_view kProblemName = "Saintly Coins";

struct StatementLanguage {
  std::string_view code;
  std::string_view source;
};
inline constexpr std::array<StatementLanguage, 2> kStatementLanguages = {
    {{"en", "statement.md"}, {"zh", "statement.zh-CN.md"}}};

// Returns the statement in English, for a judge that adds the limits and the samples.
std::string LatexStatement(const Problem& problem);

// Returns a whole page in every language, for a judge that shows it as it is.
std::string HtmlStatement(const Problem& problem);

// A SampleStyle says how a judge wants a sample shown, as a format string. {0} is the sample's
// number, {1} is its input and {2} its output, and {3} and {4} are the words for those.
using SampleStyle = std::string_view;

// Returns the statement with the limits and the samples, but no title.
std::string MarkdownStatement(const Problem& problem, StatementLanguage language,
                              SampleStyle style);

}  // namespace saintly::package
