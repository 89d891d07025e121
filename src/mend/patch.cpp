#include "mend/patch.hpp"

#include <algorithm>

#include "judge/excerpt.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::mend {
namespace {

constexpr int kContextLines = 3;

std::vector<std::string> LinesWithEnds(std::string_view text) {
  words::Lines lines = words::SplitLines(text);
  for (std::string& line : lines)
    line += &line != &lines.back() || text.ends_with('\n') ? "\n" : "";
  return lines;
}

std::string Trimmed(std::string line) {
  line.erase(line.find_last_not_of(" \t\r\n") + 1);
  return line.erase(0, line.find_first_not_of(" \t"));
}

std::size_t IndentOf(std::string_view line) { return line.find_first_not_of(" \t\r\n"); }

}  // namespace

Patch::Patch(std::string_view before, std::string_view after) {
  const words::Lines old = LinesWithEnds(before);
  const words::Lines now = LinesWithEnds(after);
  // This table says how many lines the texts share from each pair of lines on.
  std::vector shared(old.size() + 1, std::vector<int>(now.size() + 1));
  for (std::size_t i = old.size(); i-- > 0;) {
    for (std::size_t j = now.size(); j-- > 0;) {
      shared[i][j] = old[i] == now[j] ? shared[i + 1][j + 1] + 1
                                      : std::max(shared[i + 1][j], shared[i][j + 1]);
    }
  }
  for (int i = 0, j = 0; i < std::ssize(old) || j < std::ssize(now);) {
    const bool both = i < std::ssize(old) && j < std::ssize(now);
    char sign = (both ? shared[i + 1][j] >= shared[i][j + 1] : i < std::ssize(old)) ? '-' : '+';
    if (both && old[i] == now[j]) sign = ' ';
    lines_.push_back({sign, sign == '+' ? now[j] : old[i], i + 1, j + 1});
    i += sign == '+' ? 0 : 1;
    j += sign == '-' ? 0 : 1;
  }
}

// New lines pair off with the old ones just before them, and the last of those takes the rest.
std::map<int, Patch::Change> Patch::Changes() const {
  std::map<int, Change> changes;
  int removed = 0;  // So many removed lines are not paired yet.
  int place = 0;
  for (const DiffLine& line : lines_) {
    if (line.sign == ' ') removed = place = 0;
    if (line.sign == '-') changes[line.before].removed = true, ++removed;
    if (line.sign != '+') continue;
    if (removed > 0 || place == 0) place = line.before - removed;
    removed = std::max(removed - 1, 0);
    std::string& added = changes[place].added;
    changes[place].indent = IndentOf(line.text);
    added += (added.empty() ? "" : " ") + Clipped(Trimmed(line.text));
  }
  return changes;
}

std::vector<int> Patch::LinesChanged() const {
  std::vector<int> numbers;
  for (const auto& [number, change] : Changes()) numbers.push_back(number);
  return numbers;
}

// The patch has one hunk, from the first change to the last.
std::string Patch::Unified(const std::string& file) const {
  const auto changed = [](const DiffLine& line) { return line.sign != ' '; };
  auto first = std::ranges::find_if(lines_, changed);
  auto end = std::find_if(lines_.rbegin(), lines_.rend(), changed).base();
  first -= std::min<std::ptrdiff_t>(kContextLines, first - lines_.begin());
  end += std::min<std::ptrdiff_t>(kContextLines, lines_.end() - end);
  const auto count_without = [&](char sign) {
    return end - first - std::ranges::count(first, end, sign, &DiffLine::sign);
  };
  std::string text = Format("--- {0}\n+++ {0}\n@@ -{1},{2} +{3},{4} @@\n", text::Escape(file),
                            first->before, count_without('+'), first->after, count_without('-'));
  for (; first != end; ++first) {
    text += first->sign + first->text +
            (first->text.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  }
  return text;
}

std::vector<DiffLine> Patch::LinesToShow() const {
  std::vector<DiffLine> shown;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const bool before_new = i + 1 < lines_.size() && lines_[i + 1].sign == '+';
    if (lines_[i].sign != ' ' || before_new) shown.push_back(lines_[i]);
  }
  return shown;
}

Findings Patch::AsFindings(const Source& source, const Sentence& lead) const {
  Findings findings;
  for (const auto& [number, change] : Changes()) {
    Sentence action = change.removed ? Sentence("Change this line to: {0}", change.added)
                                     : Sentence("Add before this line: {0}", change.added);
    const SourceLine line = source.Line(number);
    if (change.removed && change.added == line.code)
      action = Sentence("Change this line's indent to {0} spaces or tabs.", change.indent);
    if (change.added.empty()) action = Sentence("Remove this line.");
    findings.push_back({FindingKind::kEdit, Both(lead, action), line});
  }
  return findings;
}

}  // namespace saintly::mend
