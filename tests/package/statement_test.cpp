#include "package/statement.hpp"

#include <gmock/gmock.h>

#include "package/markdown.hpp"
#include "position/contest.hpp"
#include "words/format.hpp"

namespace saintly::package {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kMarkdown =
    "## Input\n\n**At most** 1 ≤ *n*\nof `A`.\n\n- one\n  more\n- two\n\n1. first\n2. *x*\n";

TEST(Markdown, BecomesLatex) {
  EXPECT_EQ(ToLatex(kMarkdown),
            "\\section*{Input}\n\n"
            "\\textbf{At most} 1 $\\le$ $n$\nof \\texttt{A}.\n\n"
            "\\begin{itemize}\n\\item one\n  more\n\\item two\n\\end{itemize}\n\n"
            "\\begin{enumerate}\n\\item first\n\\item $x$\n\\end{enumerate}\n\n");
}

TEST(Markdown, BecomesHtml) {
  EXPECT_EQ(ToHtml(kMarkdown),
            "<h2>Input</h2>\n"
            "<p><strong>At most</strong> 1 &le; <var>n</var>\nof <code>A</code>.</p>\n"
            "<ul>\n<li>one\n  more</li>\n<li>two</li>\n</ul>\n"
            "<ol>\n<li>first</li>\n<li><var>x</var></li>\n</ol>\n");
}

TEST(Statement, HoldsNothingThatWouldNeedEscaping) {
  for (const Reading reading : {Reading::kStandard, Reading::kSpecialPicksActivate}) {
    const std::string text = MarkdownStatement(reading);
    EXPECT_EQ(text.find_first_of("\\{}$&%_^~<>@[|\""), std::string::npos);
    EXPECT_EQ(LatexStatement(reading).find_first_of("#`"), std::string::npos);
  }
}

TEST(Statement, GivesTheContestsLimits) {
  const std::string text = MarkdownStatement(Reading::kStandard);
  EXPECT_THAT(text, HasSubstr(Format("*n* ≤ {},", contest::kMaxRows)));
  EXPECT_THAT(text, HasSubstr(Format("*m* ≤ {})", contest::kMaxStacks)));
  EXPECT_THAT(text, HasSubstr(Format("At most {} coins are special", contest::kMaxSpecialCoins)));
}

TEST(Statement, TakesOneSideOfTheOpenReading) {
  const auto standard = HasSubstr("picking `X` or `Y` does not activate");
  const auto other = HasSubstr("the cells that its coins were picked from are cleared");
  EXPECT_THAT(MarkdownStatement(Reading::kStandard), AllOf(standard, Not(other)));
  EXPECT_THAT(MarkdownStatement(Reading::kSpecialPicksActivate), AllOf(other, Not(standard)));
}

}  // namespace
}  // namespace saintly::package
