#include <gmock/gmock.h>

#include "package/statement/statement.hpp"

namespace saintly::package {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kMarkdown =
    "## Input\n\n**At most** 1 ≤ *n*\nof `A`.\n\n- one\n- two\n\n1. first\n2. *x*\n";

TEST(Markdown, BecomesLatex) {
  EXPECT_EQ(ToLatex(kMarkdown),
            "\\section*{Input}\n\n"
            "\\textbf{At most} 1 $\\le$ $n$\nof \\texttt{A}.\n\n"
            "\\begin{itemize}\n\\item one\n\\item two\n\\end{itemize}\n\n"
            "\\begin{enumerate}\n\\item first\n\\item $x$\n\\end{enumerate}\n\n");
}

TEST(Markdown, BecomesHtml) {
  EXPECT_EQ(ToHtml(kMarkdown),
            "<h2>Input</h2>\n"
            "<p><strong>At most</strong> 1 &le; <var>n</var>\nof <code>A</code>.</p>\n"
            "<ul>\n<li>one</li>\n<li>two</li>\n</ul>\n"
            "<ol>\n<li>first</li>\n<li><var>x</var></li>\n</ol>\n");
}

std::string Worded(const Choices& choices, int language = 0) {
  return MarkdownStatement({choices, {}}, kStatementLanguages.at(language), "");
}

TEST(Statement, HoldsNothingThatWouldNeedEscaping) {
  for (const Reading reading : {Reading::kStandard, Reading::kSpecialPicksActivate}) {
    const Choices choices{.reading = reading, .subtasks = true};
    for (const int language : {0, 1}) {
      EXPECT_EQ(Worded(choices, language).find_first_of("\\{}$&%_^~<>@[|\""), std::string::npos);
    }
    EXPECT_EQ(LatexStatement({choices, {}}).find_first_of("#`"), std::string::npos);
  }
}

TEST(Statement, GivesTheLimitsInEachLanguage) {
  const Choices choices{.bounds = {77, 13, 9}, .milliseconds = 1500, .megabytes = 96};
  for (const int language : {0, 1}) {
    for (const char* limit : {"*n* ≤ 77", "*m* ≤ 13", " 9", "1.5 ", "96 MB"}) {
      EXPECT_THAT(Worded(choices, language), HasSubstr(limit));
    }
  }
  EXPECT_THAT(Worded({.bounds = {77, 13, 0}}), HasSubstr("No coin is special."));
}

TEST(Statement, TakesOneSideOfTheOpenReading) {
  const auto standard = AnyOf(HasSubstr("`Y` does not activate"), HasSubstr("不会激活与它们相邻"));
  const auto other =
      AnyOf(HasSubstr("picked from are cleared"), HasSubstr("原来所在的格子算作被消除"));
  for (const int language : {0, 1}) {
    EXPECT_THAT(Worded({}, language), AllOf(standard, Not(other)));
    EXPECT_THAT(Worded({Reading::kSpecialPicksActivate}, language), AllOf(other, Not(standard)));
  }
}

}  // namespace
}  // namespace saintly::package
