#include "judge/excerpt.hpp"

#include <algorithm>

#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr std::string_view kEllipsis = "...";
constexpr std::size_t kWideLine = 240;

bool ContinuesCharacter(std::string_view text, std::size_t at) {
  return at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80;
}

std::string Printable(std::string_view line) {
  std::string spaced(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
  std::ranges::replace(spaced, '\t', ' ');
  return text::Escape(spaced);
}

words::Lines Head(std::string_view text, std::size_t count, std::size_t bytes) {
  words::Lines lines;
  while (!text.empty() && lines.size() < count) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    lines.push_back(Clipped(line, bytes));
  }
  if (!text.empty()) lines.emplace_back(kEllipsis);
  return lines;
}

}  // namespace

std::string_view FirstBytes(std::string_view text, std::size_t bytes) {
  for (int step = 0; step < 3 && bytes > 0 && ContinuesCharacter(text, bytes); ++step) --bytes;
  return text.substr(0, bytes);
}

std::string_view LastBytes(std::string_view text, std::size_t bytes) {
  std::size_t cut = text.size() - std::min(text.size(), bytes);
  for (int step = 0; step < 3 && cut > 0 && ContinuesCharacter(text, cut); ++step) ++cut;
  return text.substr(cut);
}

std::string Clipped(std::string_view line, std::size_t bytes) {
  return Printable(FirstBytes(line, bytes)).append(line.size() > bytes ? kEllipsis : "");
}

std::string FirstLines(std::string_view text, std::size_t count, std::string_view indent) {
  return words::SideBySide({Head(text, count, kWideLine)}, indent);
}

std::string LastLines(std::string_view text, std::size_t count, std::string_view indent) {
  words::Lines lines = words::SplitLines(text);
  lines.erase(lines.begin(),
              lines.end() - static_cast<std::ptrdiff_t>(std::min(count, lines.size())));
  for (std::string& line : lines) {
    line =
        Printable(LastBytes(line, kWideLine)).insert(0, line.size() > kWideLine ? kEllipsis : "");
  }
  return words::SideBySide({lines}, indent);
}

std::string BoardAndAnswers(const JudgedRun& judged) {
  const auto column = [](const std::string& heading, std::string_view text) {
    words::Lines lines = Head(text, 12, 32);
    lines.insert(lines.begin(), heading);
    return lines;
  };
  return words::SideBySide(
      {column(Say("board"), ToText(judged.board)), column(Say("expected"), ToText(judged.answer)),
       column(Say("program"), judged.run.output)},
      "  ");
}

std::string Describe(const Finding& finding) {
  if (!finding.line) return Say(finding.message) + '\n';
  const auto& [file, number, code] = *finding.line;
  return Format("{}:{}: {}\n  {} | {}\n", text::Escape(file), number, Say(finding.message), number,
                Clipped(code, kWideLine));
}

}  // namespace saintly::stress
