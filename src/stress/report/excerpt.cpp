#include "stress/report/excerpt.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "saintly/text.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::stress {
namespace {

using Lines = std::vector<std::string>;

constexpr std::string_view kGap = "...";
constexpr std::size_t kWideLine = 240;

std::string_view TakeLine(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

std::string Printable(std::string_view line) {
  std::string spaced(line);
  std::ranges::replace(spaced, '\t', ' ');
  return text::Escape(spaced);
}

Lines Head(std::string_view text, std::size_t count, std::size_t width) {
  Lines lines;
  while (!text.empty() && lines.size() < count) {
    const std::string_view line = TakeLine(text);
    lines.push_back(Printable(line.substr(0, width)).append(line.size() > width ? kGap : ""));
  }
  if (!text.empty()) lines.emplace_back(kGap);
  return lines;
}

std::string Join(const Lines& lines, std::string_view indent) {
  std::string joined;
  for (const std::string& line : lines) joined += Format("{}{}\n", indent, line);
  return joined;
}

}  // namespace

std::string FirstLines(std::string_view text, std::size_t count, std::string_view indent) {
  return Join(Head(text, count, kWideLine), indent);
}

std::string LastLines(std::string_view text, std::size_t count, std::string_view indent) {
  Lines lines;
  while (!text.empty()) {
    const std::string_view line = TakeLine(text);
    const std::size_t cut = line.size() - std::min(line.size(), kWideLine);
    lines.push_back(Printable(line.substr(cut)).insert(0, cut > 0 ? kGap : ""));
  }
  if (lines.size() > count) lines.erase(lines.begin(), lines.end() - static_cast<long>(count));
  return Join(lines, indent);
}

std::string SideBySide(const Trial& trial) {
  constexpr std::size_t kHeight = 12;
  constexpr std::size_t kWidth = 32;
  const std::array columns = {Head("board\n" + ToText(trial.board), kHeight + 1, kWidth),
                              Head("expected\n" + ToText(trial.answer), kHeight + 1, kWidth),
                              Head("program\n" + trial.run.output, kHeight + 1, kWidth)};
  Lines rows(std::ranges::max(columns, {}, &Lines::size).size());
  for (const Lines& column : columns) {
    const std::size_t start = std::ranges::max(rows, {}, &std::string::size).size();
    for (std::size_t row = 0; row < column.size(); ++row) {
      rows[row] = Format("{:<{}}{}", rows[row], start == 0 ? 0 : start + 4, column[row]);
    }
  }
  return Join(rows, "  ");
}

}  // namespace saintly::stress
