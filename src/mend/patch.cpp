#include "mend/patch.hpp"

#include <algorithm>

#include "judge/excerpt.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr int kContextLines = 3;
constexpr std::size_t kWidestShown = 240;

std::vector<std::string_view> LinesWithEnds(std::string_view text) {
  std::vector<std::string_view> lines;
  for (; !text.empty(); text.remove_prefix(lines.back().size())) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size()) + 1));
  }
  return lines;
}

std::string Printable(std::string_view line, std::size_t indent) {
  line = line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
  return Clipped(line.substr(std::min(indent, line.size())), kWidestShown);
}

std::size_t IndentOf(std::string_view line) { return line.find_first_not_of(" \t\r\n"); }

}  // namespace

Patch::Patch(std::string_view before, std::string_view after) {
  const std::vector<std::string_view> old = LinesWithEnds(before);
  const std::vector<std::string_view> now = LinesWithEnds(after);
  // How many lines the texts share from each pair of lines on.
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
    lines_.push_back({sign, std::string(sign == '+' ? now[j] : old[i]), i + 1, j + 1});
    i += sign == '+' ? 0 : 1;
    j += sign == '-' ? 0 : 1;
  }
}

// New lines pair off with the old ones just before them, and the last of those takes the rest.
std::map<int, Patch::Change> Patch::Changes() const {
  std::map<int, Change> changes;
  int removed = 0;  // And not paired yet.
  int place = 0;
  for (const Line& line : lines_) {
    if (line.sign == ' ') removed = place = 0;
    if (line.sign == '-') changes[line.before].removed = true, ++removed;
    if (line.sign != '+') continue;
    if (removed > 0 || place == 0) place = line.before - removed;
    removed = std::max(removed - 1, 0);
    std::string& added = changes[place].added;
    changes[place].indent = IndentOf(line.text);
    added += (added.empty() ? "" : " ") + Printable(line.text, IndentOf(line.text));
  }
  return changes;
}

std::vector<int> Patch::LinesChanged() const {
  std::vector<int> numbers;
  for (const auto& [number, change] : Changes()) numbers.push_back(number);
  return numbers;
}

// One hunk, from the first change to the last.
std::string Patch::Unified(const std::string& file) const {
  const auto changed = [](const Line& line) { return line.sign != ' '; };
  auto first = std::ranges::find_if(lines_, changed);
  auto end = std::find_if(lines_.rbegin(), lines_.rend(), changed).base();
  first -= std::min<std::ptrdiff_t>(kContextLines, first - lines_.begin());
  end += std::min<std::ptrdiff_t>(kContextLines, lines_.end() - end);
  const auto count_without = [&](char sign) {
    return end - first - std::ranges::count(first, end, sign, &Line::sign);
  };
  std::string text = Format("--- {0}\n+++ {0}\n@@ -{1},{2} +{3},{4} @@\n", text::Escape(file),
                            first->before, count_without('+'), first->after, count_without('-'));
  for (; first != end; ++first) {
    text += first->sign + first->text +
            (first->text.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  }
  return text;
}

std::string Patch::Shown() const {
  std::vector<const Line*> shown;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const bool before_new = i + 1 < lines_.size() && lines_[i + 1].sign == '+';
    if (lines_[i].sign != ' ' || before_new) shown.push_back(&lines_[i]);
  }
  std::size_t indent = std::string::npos;
  for (const Line* line : shown) indent = std::min(indent, IndentOf(line->text));
  const std::size_t width =
      std::to_string(std::max(shown.back()->before, shown.back()->after)).size();
  std::string text;
  for (const Line* line : shown) {
    text += Format("  {:>{}} {} {}\n", line->sign == '+' ? line->after : line->before, width,
                   line->sign, Printable(line->text, indent));
  }
  return text;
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

}  // namespace saintly::stress
