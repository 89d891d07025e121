#include "package/statement/markdown.hpp"

#include <algorithm>

namespace saintly::package {
namespace {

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

// Takes `text` up to the next `separator`, and that too.
std::string_view TakeUntil(std::string_view& text, std::string_view separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + separator.size()));
  return taken;
}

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

}  // namespace saintly::package
