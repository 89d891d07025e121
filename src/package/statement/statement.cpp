#include "package/statement/statement.hpp"

#include <algorithm>
#include <cassert>

#include "package/problem.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/embedded.hpp"
#include "words/say.hpp"

namespace saintly {
EmbeddedFiles StatementFiles();
}  // namespace saintly

namespace saintly::package {
namespace {

using text::TakeUntil;

struct Tags {
  std::string_view open;
  std::string_view close;

  std::string Around(std::string_view text) const {
    return std::string(open).append(text).append(close);
  }
};

struct Markup {
  Tags paragraph, heading, bullets, numbers, item, bold, code, variable;
  std::string_view at_most;
};

constexpr Markup kLatex = {
    .paragraph = {"", "\n\n"},
    .heading = {"\\section*{", "}\n\n"},
    .bullets = {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
    .numbers = {"\\begin{enumerate}\n", "\\end{enumerate}\n\n"},
    .item = {"\\item ", "\n"},
    .bold = {"\\textbf{", "}"},
    .code = {"\\texttt{", "}"},
    .variable = {"$", "$"},
    .at_most = "$\\le$",
};

constexpr Markup kHtml = {
    .paragraph = {"<p>", "</p>\n"},
    .heading = {"<h2>", "</h2>\n"},
    .bullets = {"<ul>\n", "</ul>\n"},
    .numbers = {"<ol>\n", "</ol>\n"},
    .item = {"<li>", "</li>\n"},
    .bold = {"<strong>", "</strong>"},
    .code = {"<code>", "</code>"},
    .variable = {"<var>", "</var>"},
    .at_most = "&le;",
};

bool Skip(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string Spans(std::string_view text, const Markup& markup) {
  std::string result;
  while (!text.empty()) {
    if (Skip(text, "**")) {
      result += markup.bold.Around(TakeUntil(text, "**"));
    } else if (Skip(text, "*")) {
      result += markup.variable.Around(TakeUntil(text, "*"));
    } else if (Skip(text, "`")) {
      result += markup.code.Around(TakeUntil(text, "`"));
    } else if (Skip(text, "≤")) {
      result += markup.at_most;
    } else {
      result += text.front();
      text.remove_prefix(1);
    }
  }
  return result;
}

// An item is one line, after its marker.
std::string Items(std::string_view list, const Markup& markup) {
  std::string result;
  while (!list.empty()) {
    TakeUntil(list, " ");
    result += markup.item.Around(Spans(TakeUntil(list, "\n"), markup));
  }
  return result;
}

std::string Block(std::string_view block, const Markup& markup) {
  if (Skip(block, "## ")) return markup.heading.Around(block);
  if (block.starts_with("- ")) return markup.bullets.Around(Items(block, markup));
  if (block.starts_with("1. ")) return markup.numbers.Around(Items(block, markup));
  return markup.paragraph.Around(Spans(block, markup));
}

std::string Convert(std::string_view markdown, const Markup& markup) {
  if (markdown.ends_with('\n')) markdown.remove_suffix(1);
  std::string result;
  while (!markdown.empty()) result += Block(TakeUntil(markdown, "\n\n"), markup);
  return result;
}

}  // namespace

std::string ToLatex(std::string_view markdown) { return Convert(markdown, kLatex); }

std::string ToHtml(std::string_view markdown) { return Convert(markdown, kHtml); }

namespace {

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
<nav>{1}</nav>
{2}</body>
</html>
)";

constexpr SampleStyle kSampleTable = R"(<table>
<tr><th>{3} {0}</th><th>{4} {0}</th></tr>
<tr><td><pre>{1}</pre></td><td><pre>{2}</pre></td></tr>
</table>
)";

// A Wording is one language's statement of one problem. Its sections are Markdown, and end their
// last line.
class Wording {
 public:
  Wording(const Problem& problem, StatementLanguage language)
      : problem_(problem), source_(Contents(StatementFiles(), language.source)) {}

  std::string Part(std::string_view name, const Blanks& blanks = {}) const {
    const std::string mark = Format("<!-- part: {} -->\n", name);
    assert(source_.find(mark) != std::string_view::npos);
    const std::string_view rest = source_.substr(source_.find(mark) + mark.size());
    const std::string_view part = rest.substr(0, rest.find("<!--"));
    return FillBlanks(part.substr(0, part.find_last_not_of('\n') + 1), blanks);
  }

  std::string Limits() const {
    const Choices& choices = problem_.choices;
    const std::vector<Test>& tests = problem_.tests.secret;
    const bool shorter = std::any_of(tests.begin(), tests.end(), [&](const Test& test) {
      return test.milliseconds.value_or(choices.milliseconds) < choices.milliseconds;
    });
    return Part("limits", {{"SECONDS", Format("{}", choices.Seconds())},
                           {"MEGABYTES", std::to_string(choices.megabytes)}}) +
           (shorter ? ' ' + Part("shorter-limits") : "") + '\n';
  }

  std::string Body() const {
    Blanks blanks = BlanksOf(problem_.choices.bounds);
    blanks["OPEN_READING"] =
        Part(problem_.choices.reading == Reading::kStandard ? "picks-do-not-clear"
                                                            : "special-picks-clear");
    return Part("body", blanks) + '\n' + Scoring();
  }

  std::string Samples(SampleStyle style) const {
    const std::string input = Part("input");
    const std::string output = Part("output");
    std::string text;
    for (const Test& sample : problem_.tests.samples) {
      const std::string board = ToText(sample.board);
      const std::string answer = ToText(sample.answer);
      text +=
          FormatArguments(style, fmt::make_format_args(sample.name, board, answer, input, output));
    }
    return text;
  }

 private:
  Blanks BlanksOf(const contest::Bounds& bounds) const {
    const std::string specials = Part(bounds.specials > 0 ? "some-specials" : "no-specials",
                                      {{"SPECIALS", std::to_string(bounds.specials)}});
    return {{"ROWS", std::to_string(bounds.rows)},
            {"STACKS", std::to_string(bounds.stacks)},
            {"SPECIAL_COINS", specials}};
  }

  std::string Scoring() const {
    if (!problem_.choices.subtasks) return "";
    std::string text = '\n' + Part("scoring") + "\n\n";
    for (const Subtask& subtask : problem_.Subtasks()) {
      Blanks blanks = BlanksOf(subtask.bounds);
      blanks["NUMBER"] = std::to_string(subtask.number);
      blanks["POINTS"] = std::to_string(subtask.points);
      text += Part("subtask", blanks) + '\n';
    }
    return text;
  }

  const Problem& problem_;
  std::string_view source_;
};

}  // namespace

std::string LatexStatement(const Problem& problem) {
  const Wording wording(problem, kStatementLanguages.front());
  return Format("\\problemname{{{}}}\n\n{}{}", kProblemName, ToLatex(wording.Body()),
                ToLatex(wording.Part("source")));
}

std::string HtmlStatement(const Problem& problem) {
  std::string links;
  std::string articles;
  for (const StatementLanguage language : kStatementLanguages) {
    const Wording wording(problem, language);
    links += Format("<a href=\"#{}\">{}</a>\n", language.code, wording.Part("language"));
    articles += Format(
        "<article id=\"{0}\" lang=\"{0}\">\n<h1>{1}</h1>\n{2}{3}<h2>{4}</h2>\n{5}{6}</article>\n",
        language.code, kProblemName, ToHtml(wording.Limits()), ToHtml(wording.Body()),
        wording.Part("samples"), wording.Samples(kSampleTable), ToHtml(wording.Part("source")));
  }
  return Format(kPage, kProblemName, links, articles);
}

std::string MarkdownStatement(const Problem& problem, StatementLanguage language,
                              SampleStyle style) {
  const Wording wording(problem, language);
  return Format("{}\n{}\n## {}\n\n{}{}\n", wording.Limits(), wording.Body(),
                wording.Part("samples"), wording.Samples(style), wording.Part("source"));
}

}  // namespace saintly::package
