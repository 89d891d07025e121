#include "words/layout.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::words {
namespace {

std::string_view FirstOf(std::string_view text) {
  return text.substr(0, text::FirstCharacter(text).bytes);
}

// {fmt} knows the wide characters: it pads them less.
bool IsWide(std::string_view character) {
  return character.size() > 2 && Format("{:2}", character) == character;
}

bool MayBreakBetween(std::string_view before, std::string_view after) {
  constexpr std::string_view kNeverLast = "（《「“‘";
  constexpr std::string_view kNeverFirst = "，。、；：？！）》」”’,.;:?!)";
  if (before == " " || after == " ") return true;
  return (IsWide(before) || IsWide(after)) && kNeverLast.find(before) == std::string_view::npos &&
         kNeverFirst.find(after) == std::string_view::npos;
}

// Returns how many bytes of `line` go on a line with `room` columns. A longer word is left whole.
std::size_t BytesThatFit(std::string_view line, std::size_t room) {
  std::size_t last_break = 0;
  for (std::size_t end = 0; end < line.size();) {
    const std::string_view character = FirstOf(line.substr(end));
    end += character.size();
    if (end < line.size() && !MayBreakBetween(character, FirstOf(line.substr(end)))) continue;
    if (last_break > 0 && ScreenWidth(line.substr(0, end)) > room) break;
    last_break = end;
  }
  return last_break;
}

void EndLine(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

}  // namespace

Lines SplitLines(std::string_view text) {
  Lines lines;
  while (!text.empty()) lines.emplace_back(text::TakeUntil(text, "\n"));
  return lines;
}

std::size_t ScreenWidth(std::string_view line) {
  std::size_t width = 0;
  for (bool in_colour = false; !line.empty(); line.remove_prefix(FirstOf(line).size())) {
    in_colour |= line[0] == '\x1b';
    if (!in_colour) width += IsWide(FirstOf(line)) ? 2 : 1;
    in_colour &= line[0] != 'm';
  }
  return width;
}

std::string Wrap(std::string_view lead, std::string_view text, std::size_t width) {
  const std::string indent(ScreenWidth(lead), ' ');
  std::string wrapped;
  for (const std::string& paragraph : SplitLines(std::string(text) + '\n')) {
    std::string_view rest = paragraph;
    do {
      const std::size_t bytes = BytesThatFit(rest, width - std::min(width, indent.size()));
      wrapped.append(wrapped.empty() ? lead : indent).append(rest.substr(0, bytes));
      EndLine(wrapped);
      rest.remove_prefix(std::min(rest.find_first_not_of(' ', bytes), rest.size()));
    } while (!rest.empty());
  }
  return wrapped;
}

std::string Tabulate(const std::vector<Lines>& rows, std::string_view alignment,
                     std::string_view indent, std::size_t gap) {
  std::vector<std::size_t> widths;
  for (const Lines& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], ScreenWidth(row[column]));
    }
  }
  std::string text;
  for (const Lines& row : rows) {
    text += indent;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::size_t spare = widths[column] - ScreenWidth(row[column]);
      const std::size_t before = column < alignment.size() && alignment[column] == '>' ? spare : 0;
      text.append(before, ' ').append(row[column]).append(spare - before + gap, ' ');
    }
    EndLine(text);
  }
  return text;
}

std::string SideBySide(const std::vector<Lines>& columns, std::string_view indent,
                       std::size_t gap) {
  std::vector<Lines> rows;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    rows.resize(std::max(rows.size(), columns[column].size()), Lines(columns.size()));
    for (std::size_t row = 0; row < columns[column].size(); ++row) {
      rows[row][column] = columns[column][row];
    }
  }
  return Tabulate(rows, "", indent, gap);
}

}  // namespace saintly::words
