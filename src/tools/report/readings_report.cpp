#include <sstream>

#include "embedded/embedded.hpp"
#include "reference/round.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "saintly/text.hpp"
#include "words/format.hpp"

namespace saintly::report {
namespace {

using misreadings::Misreading;

std::vector<int> SamplesThatCatch(const reference::Rules& rules) {
  constexpr int kSamples = 4;
  std::vector<int> samples;
  for (int sample = 1; sample <= kSamples; ++sample) {
    const Board board = ParseBoard(Contents(SampleFiles(), Format("{}.in", sample)));
    if (ToText(PlayGame(rules, board)) != Contents(SampleFiles(), Format("{}.ans", sample))) {
      samples.push_back(sample);
    }
  }
  return samples;
}

std::string SideBySide(const std::vector<std::string>& texts) {
  constexpr std::size_t kColumnWidth = 16;
  std::vector<std::string> lines;
  for (std::size_t column = 0; column < texts.size(); ++column) {
    std::istringstream in(texts[column]);
    std::size_t row = 0;
    for (std::string line; std::getline(in, line); ++row) {
      if (row == lines.size()) lines.emplace_back();
      lines[row].resize(column * kColumnWidth, ' ');
      lines[row] += line;
    }
  }
  std::string text;
  for (const std::string& line : lines) text += Format("  {}\n", line);
  return text;
}

}  // namespace

std::string CatalogueReport(Style style) {
  std::string text;
  std::string_view topic;
  for (const Misreading& entry : misreadings::Catalogue()) {
    if (entry.topic != topic)
      text += Format("{}{}\n", text.empty() ? "" : "\n", style.Bold(entry.topic));
    topic = entry.topic;
    text += Format("  {:<26}{}{}\n", entry.name, entry.belief,
                   entry.name == misreadings::kOpenReading ? " This is the open reading." : "");
  }
  return text + "\n'saintly readings NAME' shows one, with a board on which it goes wrong.\n";
}

std::string TextReport(const Misreading& misreading, Style style) {
  const reference::Rules rules = misreadings::RulesWith({&misreading});
  const Board board = ParseBoard(misreading.board);
  const std::vector<int> samples = SamplesThatCatch(rules);
  std::string text = Format("{}\n  belief: {}\n  rule:   {}\n\n", style.Bold(misreading.name),
                            misreading.belief, misreading.rule);
  text += SideBySide({"input\n" + ToText(board), "right answer\n" + ToText(Referee(board)),
                      "with this belief\n" + ToText(PlayGame(rules, board))});
  text += samples.empty() ? "\nIt passes all four samples.\n"
                          : Format("\nIt fails {}.\n", Numbered("sample", samples));
  if (misreading.name == misreadings::kOpenReading) {
    text += "This is the open reading: the contest's statement allows it, so it may be right.\n";
  }
  return text +
         Format("\nTo see the board played rightly:\n  echo '{}' | saintly explain - --round 1\n",
                misreading.board);
}

}  // namespace saintly::report
