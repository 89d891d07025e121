#include "package/statement.hpp"

#include "embedded/embedded.hpp"
#include "package/markdown.hpp"
#include "position/contest.hpp"
#include "saintly/text.hpp"
#include "words/format.hpp"

namespace saintly {
EmbeddedFiles StatementFiles();
}  // namespace saintly

namespace saintly::package {
namespace {

constexpr std::string_view kPicksDoNotClear =
    "**The pick clears no cell, whether the type is ordinary or special.**\n"
    "So picking `X` or `Y` does not activate the coins next to the picked ones.";

constexpr std::string_view kSpecialPicksClear =
    "**If the type is special, the cells that its coins were picked from are cleared**,\n"
    "so the cascade starts by activating their neighbours as well as those of the swept cells.\n"
    "They get no new coin. If the type is ordinary, the pick clears no cell.";

constexpr std::string_view kPage = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>
body {{ max-width: 46em; margin: 2em auto; padding: 0 1em; font: 16px/1.5 sans-serif; }}
table {{ width: 100%; margin: 1em 0; border-collapse: collapse; table-layout: fixed; }}
th, td {{ padding: 0 0.6em; border: 1px solid #999; text-align: left; vertical-align: top; }}
</style>
</head>
<body>
<h1>{0}</h1>
<p>Time limit: {1} seconds. Memory limit: {2} MB.</p>
{3}<h2>Samples</h2>
{4}</body>
</html>
)";

constexpr std::string_view kSampleTable = R"(<table>
<tr><th>Input {0}</th><th>Output {0}</th></tr>
<tr><td><pre>{1}</pre></td><td><pre>{2}</pre></td></tr>
</table>
)";

}  // namespace

std::string MarkdownStatement(Reading reading) {
  constexpr std::string_view kGap = "@OPEN_READING@";
  std::string text(Contents(StatementFiles(), "statement.md"));
  return text.replace(text.find(kGap), kGap.size(),
                      reading == Reading::kStandard ? kPicksDoNotClear : kSpecialPicksClear);
}

std::string LatexStatement(Reading reading) {
  return Format("\\problemname{{{}}}\n\n{}", kProblemName, ToLatex(MarkdownStatement(reading)));
}

std::string HtmlStatement(Reading reading, const std::vector<Test>& samples) {
  std::string tables;
  for (const Test& sample : samples) {
    tables += Format(kSampleTable, sample.name, ToText(sample.board), ToText(sample.answer));
  }
  return Format(kPage, kProblemName, contest::kTimeLimitSeconds, contest::kMemoryLimitMegabytes,
                ToHtml(MarkdownStatement(reading)), tables);
}

}  // namespace saintly::package
